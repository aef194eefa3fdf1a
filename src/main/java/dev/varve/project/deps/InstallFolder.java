package dev.varve.project.deps;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.diagnostic.VarveException;
import dev.varve.format.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The folder of installed packages, whose contents are replaced all together or not at all.
 *
 * <p>Work in progress lies within the folder, which may be a mounted volume, so that installing takes only renames. Its
 * name starts with two underscores, which dbt and Varve both pass over when they load packages.
 */
final class InstallFolder implements AutoCloseable {
    private static final String WORK_PREFIX = "__deps";

    private final Path folder;
    private final boolean existed;
    private @Nullable Path work;

    InstallFolder(Path folder) {
        this.folder = folder;
        this.existed = Files.exists(folder);
    }

    /** Where a path leads once links are followed, or the path itself if nothing is there. */
    static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            return path.normalize();
        }
    }

    /** Refuses to go on if installing would delete this folder of the user's. */
    void refuseToDelete(Path precious, String description) {
        if (precious.startsWith(folder) || real(precious).startsWith(real(folder))) {
            throw Diagnostic.of(
                            DepsErrorCode.PACKAGE_INSTALL_PATH_UNSAFE,
                            "Installing would empty " + folder + ", which holds " + description + ".")
                    .withHint("Give packages-install-path a folder that holds nothing else.")
                    .toException();
        }
    }

    /** A new, empty folder that lasts until this is closed. */
    Path newScratch() {
        try {
            if (work == null) {
                work = Files.createTempDirectory(Files.createDirectories(folder), WORK_PREFIX);
            }
            // A temporary folder is private to its owner, but one inside it, which may be installed, is not.
            return Files.createDirectory(Files.createTempDirectory(work, "").resolve("package"));
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** A link to a local package, ready to be installed. */
    Path newLink(Path target) {
        try {
            return Files.createSymbolicLink(newScratch().resolve("link"), target);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Moves out all that is installed and moves in these scratch folders, by name. A failure undoes every move. */
    void replaceWith(Map<String, Path> packages) {
        Path retired = newScratch();
        Deque<Map.Entry<Path, Path>> moves = new ArrayDeque<>();
        try {
            for (Path installed : list(folder)) {
                if (!installed.equals(work)) {
                    moves.push(Map.entry(installed, Files.move(installed, retired.resolve(installed.getFileName()))));
                }
            }
            for (Map.Entry<String, Path> fresh : packages.entrySet()) {
                moves.push(Map.entry(fresh.getValue(), Files.move(fresh.getValue(), folder.resolve(fresh.getKey()))));
            }
        } catch (IOException e) {
            undo(moves, e);
            throw failure(e);
        }
    }

    private void undo(Deque<Map.Entry<Path, Path>> moves, IOException cause) {
        for (Map.Entry<Path, Path> move : moves) {
            try {
                Files.move(move.getValue(), move.getKey());
            } catch (IOException e) {
                cause.addSuppressed(e);
                // The work folder now holds the only copy of something, so closing must leave it.
                work = null;
            }
        }
    }

    @Override
    public void close() {
        if (work == null) {
            return;
        }
        try {
            Folders.delete(work);
            if (!existed && list(folder).isEmpty()) {
                Files.delete(folder);
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private static List<Path> list(Path directory) throws IOException {
        try (Stream<Path> entries = Files.list(directory)) {
            return entries.toList();
        }
    }

    private VarveException failure(IOException cause) {
        return Diagnostic.of(StandardErrorCode.FILE_ACCESS, "Cannot change " + folder + ": " + cause)
                .withHint("Check that the folder is writable and that the disk has room.")
                .toException(cause);
    }
}
