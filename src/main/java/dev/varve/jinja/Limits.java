package dev.varve.jinja;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.diagnostic.VarveException;

/** The bounds that turn a runaway template into a diagnostic. They are far above what a real project needs. */
public final class Limits {
    /** As in Jinja's sandbox. */
    public static final int MAX_RANGE = 100_000;

    /** Python's own stack ends a chain of dbt macros sooner. */
    static final int MAX_CALL_DEPTH = 250;

    private static final int MAX_ELEMENTS = 10_000_000;
    private static final int MAX_TEXT = 50_000_000;
    private static final int MAX_INTEGER_BITS = 1_000_000;

    private Limits() {}

    public static void checkElements(double count) {
        check(count, MAX_ELEMENTS, "A list or loop", "elements");
    }

    public static void checkText(double length) {
        check(length, MAX_TEXT, "A text", "characters");
    }

    public static void checkIntegerBits(double bits) {
        check(bits, MAX_INTEGER_BITS, "A number", "bits");
    }

    /** Ends the render if its thread was interrupted, and leaves the thread's flag set. */
    public static void checkCancelled() {
        if (Thread.currentThread().isInterrupted()) {
            throw cancelled();
        }
    }

    public static VarveException cancelled() {
        return Diagnostic.of(StandardErrorCode.CANCELLED, "Rendering was cancelled")
                .toException();
    }

    static VarveException tooDeep() {
        return TemplateErrorCode.TEMPLATE_LIMIT.error(
                "Calls or values are nested too deeply",
                "Look for a macro that calls itself without end, or a value that contains itself.");
    }

    static VarveException tooLarge() {
        return TemplateErrorCode.TEMPLATE_LIMIT.error(
                "The template ran out of memory",
                "Look for a loop or a query that gathers too much, or allow more with VARVE_JAVA_OPTS=-Xmx8g.");
    }

    private static void check(double size, int limit, String what, String unit) {
        if (size > limit) {
            throw TemplateErrorCode.TEMPLATE_LIMIT.error(
                    what + " has grown past " + limit + " " + unit, "Look for a loop that never ends.");
        }
    }
}
