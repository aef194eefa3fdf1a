package dev.varve.jinja;

import java.util.List;

/**
 * The depth and the work of the render that a thread is in, so that loops within loops, or recursion that branches, end
 * in a diagnostic. Calls pass through the host, which carries nothing for us, so each thread keeps its own.
 */
public final class Meter {
    /** Work is counted in what it takes to visit an element, or for a pattern to look at a character. */
    private static final long BUDGET = 1_000_000_000;

    private static final int LOOP_PASS = 10;
    private static final int CALL = 50;
    private static final int BYTES_COPIED_IN_ONE = 100;
    private static final ThreadLocal<Meter> OF_THREAD = new ThreadLocal<>();

    private int depth;
    private long spent;

    private Meter() {}

    public static Meter current() {
        Meter meter = OF_THREAD.get();
        if (meter == null) {
            meter = new Meter();
            OF_THREAD.set(meter);
        }
        return meter;
    }

    /** Also ends the render if its thread was interrupted. */
    public void spend(long work) {
        Limits.checkCancelled();
        spent += work;
        if (spent > BUDGET && depth > 0) {
            throw TemplateErrorCode.TEMPLATE_LIMIT.error(
                    "The template has done the work of " + BUDGET / LOOP_PASS + " loop passes and is still running",
                    "Look for loops within loops, a macro that calls itself twice, or a regular expression that backtracks.");
        }
    }

    void pass() {
        spend(LOOP_PASS);
    }

    /** Counts a text or a list that an operator has made out of others. */
    void copied(Object value) {
        if (value instanceof String text) {
            spend(text.length() / BYTES_COPIED_IN_ONE);
        } else if (value instanceof List<?> list) {
            spend((long) list.size() * Integer.BYTES / BYTES_COPIED_IN_ONE);
        }
    }

    /** Begins a call, which must {@link #leave} unless this throws. */
    void enter() {
        if (depth == 0) {
            spent = 0;
        } else if (depth >= Limits.MAX_CALL_DEPTH) {
            throw Limits.tooDeep();
        }
        spend(CALL);
        depth++;
    }

    void leave() {
        depth--;
    }

    boolean isOutermost() {
        return depth == 1;
    }
}
