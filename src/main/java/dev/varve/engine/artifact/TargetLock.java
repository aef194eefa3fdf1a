package dev.varve.engine.artifact;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.FileFaults;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Keeps a second build out of a target folder. The system drops the lock with its process, so none is ever stale. */
public final class TargetLock implements AutoCloseable {
    private static final String FILE = ".varve-lock";

    private final FileChannel channel;

    private TargetLock(FileChannel channel) {
        this.channel = channel;
    }

    static TargetLock acquire(Path folder) {
        TargetLock lock;
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            lock = new TargetLock(
                    FileChannel.open(folder.resolve(FILE), StandardOpenOption.CREATE, StandardOpenOption.WRITE));
        } catch (IOException e) {
            throw FileFaults.cannotWrite(folder, e)
                    .withHint("Nothing has run. Make the folder writable, or name another with --target-path.")
                    .toException(e);
        }
        if (!lock.take()) {
            lock.close();
            throw Diagnostic.of(ArtifactErrorCode.TARGET_IN_USE, "Another command is at work in " + folder)
                    .withHint("Wait until it ends. To run commands side by side, give each its own --target-path.")
                    .toException();
        }
        return lock;
    }

    /** Fails if a build is at work in this folder, and creates nothing there. */
    public static void requireFree(Path folder) {
        if (Files.isWritable(folder.resolve(FILE))) {
            acquire(folder).close();
        }
    }

    private boolean take() {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        } catch (IOException noLocks) {
            // Some network file systems have none. History does not depend on this lock: the database guards it.
            return true;
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
