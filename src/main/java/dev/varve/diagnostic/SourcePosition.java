package dev.varve.diagnostic;

import org.jspecify.annotations.Nullable;

/**
 * A place in one of the user's files.
 *
 * @param file the path as the user would type it, relative to the project where it lies inside it
 * @param line counted from 1, or 0 where only the file is known
 * @param excerpt the text of that line
 */
public record SourcePosition(
        String file, int line, @Nullable String excerpt) {
    public static SourcePosition of(String file) {
        return new SourcePosition(file, 0, null);
    }

    /** The position of a line in a file whose whole text is at hand. */
    public static SourcePosition of(String file, int line, String text) {
        String excerpt =
                line < 1 ? null : text.lines().skip(line - 1L).findFirst().orElse(null);
        return new SourcePosition(file, line, excerpt);
    }

    @Override
    public String toString() {
        return line > 0 ? file + ":" + line : file;
    }
}
