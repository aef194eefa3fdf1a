package dev.varve.diagnostic;

import org.jspecify.annotations.Nullable;

/** Carries a {@link Diagnostic} to whoever can report it. Any other exception that reaches the top is a bug. */
public final class VarveException extends RuntimeException {
    private final Diagnostic diagnostic;

    VarveException(Diagnostic diagnostic, @Nullable Throwable cause) {
        super(diagnostic.message(), cause);
        this.diagnostic = diagnostic;
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }

    public ErrorCode code() {
        return diagnostic.code();
    }

    @Override
    public String getMessage() {
        return diagnostic.render();
    }
}
