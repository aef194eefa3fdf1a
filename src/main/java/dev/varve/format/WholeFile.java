package dev.varve.format;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.SourcePosition;
import dev.varve.diagnostic.StandardErrorCode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Writes a file whole or not at all, so that no reader, crash or full disk ever leaves half of it. */
public final class WholeFile {
    private WholeFile() {}

    /** Produces a file's bytes. */
    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Replaces the file with this text, and creates its folder if need be. */
    public static void write(Path file, String text) {
        write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    /**
     * Like {@link #write}, but leaves a file alone that has this text already. File systems such as ext4 flush a file
     * that replaces another, which takes longer than building a small table.
     */
    public static void update(Path file, String text) {
        if (!holds(file, text)) {
            write(file, text);
        }
    }

    private static boolean holds(Path file, String text) {
        try {
            return Files.isRegularFile(file) && Files.readString(file).equals(text);
        } catch (IOException unreadable) {
            return false;
        }
    }

    static void write(Path file, Content content) {
        // Files.createTempFile would make the result private to its owner, and seeds a SecureRandom first.
        Path draft = file.resolveSibling("." + file.getFileName() + "." + System.nanoTime() + ".tmp");
        try {
            Files.createDirectories(draft.toAbsolutePath().getParent());
            try {
                try (OutputStream out = Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW)) {
                    content.writeTo(out);
                }
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw Diagnostic.of(StandardErrorCode.FILE_ACCESS, "Cannot write " + file.getFileName() + ": " + e)
                    .at(SourcePosition.of(file.toString()))
                    .withHint("Check that the folder is writable and that the disk has room.")
                    .toException(e);
        }
    }
}
