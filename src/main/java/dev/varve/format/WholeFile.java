package dev.varve.format;

import dev.varve.diagnostic.FileFaults;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.stream.Stream;

/** Writes a file whole or not at all, so that no reader, crash or full disk ever leaves half of it. */
public final class WholeFile {
    /** The most that is read into memory from one of the user's files. */
    public static final long LARGEST_READ_MIB = 32;

    private WholeFile() {}

    public static boolean isTooLargeToRead(Path file) throws IOException {
        return Files.size(file) > LARGEST_READ_MIB << 20;
    }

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

    /** Deletes the drafts that a killed process left in or below a folder. Those written since may be in use. */
    public static void removeDrafts(Path folder, Instant before) {
        try (Stream<Path> drafts = Files.find(
                folder,
                Integer.MAX_VALUE,
                (path, attributes) -> path.getFileName().toString().matches("\\..+\\.-?\\d+\\.tmp")
                        && attributes.lastModifiedTime().toInstant().isBefore(before))) {
            for (Path draft : drafts.toList()) {
                Files.deleteIfExists(draft);
            }
        } catch (IOException | UncheckedIOException outOfReach) {
            // A draft that stays takes room, and does no other harm.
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
            throw FileFaults.cannotWrite(file, e).toException(e);
        }
    }
}
