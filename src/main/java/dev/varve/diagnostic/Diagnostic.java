package dev.varve.diagnostic;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An error or a warning: what is wrong, where, how the templates got there, and a way out.
 *
 * @param stack the template calls that led to {@code position}, outermost first
 */
public record Diagnostic(
        ErrorCode code,
        String message,
        @Nullable SourcePosition position,
        List<Frame> stack,
        @Nullable String hint) {

    /** One template call: {@code name} is what was running, and {@code position} where it made the call. */
    public record Frame(String name, SourcePosition position) {}

    public Diagnostic {
        stack = List.copyOf(stack);
    }

    public static Diagnostic of(ErrorCode code, String message) {
        return new Diagnostic(code, message, null, List.of(), null);
    }

    public Diagnostic at(@Nullable SourcePosition position) {
        return new Diagnostic(code, message, position, stack, hint);
    }

    /** Keeps a position that is already known, since the innermost one is the most exact. */
    public Diagnostic orAt(SourcePosition fallback) {
        return position == null ? at(fallback) : this;
    }

    public Diagnostic withHint(@Nullable String hint) {
        return new Diagnostic(code, message, position, stack, hint);
    }

    public Diagnostic withMessage(String message) {
        return new Diagnostic(code, message, position, stack, hint);
    }

    /** Adds a caller outside those already on the stack. */
    public Diagnostic calledFrom(Frame caller) {
        List<Frame> frames = new ArrayList<>(stack);
        frames.add(0, caller);
        return new Diagnostic(code, message, position, frames, hint);
    }

    public Diagnostic withoutCallsFrom(String file) {
        List<Frame> frames = new ArrayList<>(stack);
        frames.removeIf(frame -> frame.position().file().equals(file));
        return new Diagnostic(code, message, position, frames, hint);
    }

    public VarveException toException() {
        return new VarveException(this, null);
    }

    public VarveException toException(Throwable cause) {
        return new VarveException(this, cause);
    }

    /** The text that the terminal, the log and the artifacts show. */
    public String render() {
        StringBuilder text =
                new StringBuilder(message).append(" [").append(code.name()).append(']');
        if (position != null) {
            text.append("\n  at ").append(position);
            String excerpt = position.excerpt();
            if (excerpt != null && !excerpt.isBlank()) {
                text.append("\n    ").append(position.line()).append(" | ").append(shortened(excerpt.strip()));
            }
        }
        for (int i = stack.size() - 1; i >= 0; i--) {
            Frame frame = stack.get(i);
            text.append("\n  called from ")
                    .append(frame.name())
                    .append(" (")
                    .append(frame.position())
                    .append(')');
        }
        if (hint != null) {
            text.append("\n  hint: ").append(hint);
        }
        return text.toString();
    }

    /** A generated file may be one line of megabytes. The cut is at a space, so that a secret is masked whole or left out. */
    private static String shortened(String excerpt) {
        int longest = 500;
        return excerpt.length() <= longest
                ? excerpt
                : excerpt.substring(0, excerpt.lastIndexOf(' ', longest) + 1) + "...";
    }
}
