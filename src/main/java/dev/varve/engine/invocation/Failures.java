package dev.varve.engine.invocation;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.FileFaults;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.diagnostic.VarveException;
import dev.varve.engine.event.Message;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.util.Objects;

/** Says what any failure means to the user, who never sees a Java trace unasked. */
public final class Failures {
    private Failures() {}

    public static Diagnostic describe(Throwable failure) {
        if (failure instanceof VarveException known) {
            return known.diagnostic();
        }
        if (failure instanceof UncheckedIOException access) {
            IOException cause = Objects.requireNonNull(access.getCause());
            String file = cause instanceof FileSystemException known ? known.getFile() : "a file";
            return Diagnostic.of(
                    StandardErrorCode.FILE_ACCESS, "Cannot read or write " + file + ": " + FileFaults.reason(cause));
        }
        if (failure instanceof OutOfMemoryError) {
            return Diagnostic.of(StandardErrorCode.INTERNAL_ERROR, "Varve ran out of memory")
                    .withHint("Allow it more, for example with VARVE_JAVA_OPTS=-Xmx8g.");
        }
        return Diagnostic.of(StandardErrorCode.INTERNAL_ERROR, "Varve met a fault of its own: " + failure)
                .withHint("Please report it, with the trace that --debug shows.");
    }

    /** Like {@link #describe}, and logs the trace if it is a bug or {@code --debug} asks for it. */
    public static Diagnostic describe(Throwable failure, Invocation invocation) {
        if (!(failure instanceof VarveException) || invocation.flags().isOn(GlobalFlags.DEBUG)) {
            invocation.events().emit(Message.stackTrace(failure));
        }
        return describe(failure);
    }
}
