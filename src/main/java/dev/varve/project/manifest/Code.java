package dev.varve.project.manifest;

import dev.varve.diagnostic.SourcePosition;

/**
 * A node's template.
 *
 * @param text dbt's {@code raw_code}; empty for a seed
 * @param language {@code sql} or {@code python}
 * @param start the file and line of the text's first character
 */
public record Code(String text, String language, Checksum checksum, SourcePosition start) {
    public boolean isPython() {
        return language.equals("python");
    }

    /** The line that holds the character at an offset in the text. */
    public SourcePosition positionOf(int offset) {
        int line = start.line();
        for (int at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) {
            line++;
        }
        return new SourcePosition(start.file(), line, null);
    }
}
