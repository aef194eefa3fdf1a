package dev.varve.diagnostic;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Words a failure of the file system. For the commonest ones Java's message is the path alone. */
public final class FileFaults {
    private FileFaults() {}

    public static Diagnostic cannotWrite(Path file, IOException cause) {
        return Diagnostic.of(StandardErrorCode.FILE_ACCESS, "Cannot write " + file + ": " + reason(cause))
                .withHint("Check that the folder is writable and that the disk has room.");
    }

    public static String reason(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return "Permission denied";
        } else if (failure instanceof NoSuchFileException) {
            return "No such file or directory";
        } else if (failure instanceof FileAlreadyExistsException taken) {
            return taken.getFile() + " is in the way";
        }
        return failure instanceof FileSystemException known && known.getReason() != null
                ? known.getReason()
                : String.valueOf(failure.getMessage());
    }
}
