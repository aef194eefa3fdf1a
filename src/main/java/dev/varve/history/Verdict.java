package dev.varve.history;

import java.util.Arrays;

/** What a run makes of one key. In SQL it is the small number {@code varve__verdict}. */
enum Verdict {
    /** In the source and open, with nothing to record. */
    SAME(0),
    /** In the source, with no open version. */
    NEW(1),
    CHANGED(2),
    /** In the source again, while its deletion record is open. */
    RETURNED(3),
    /** Marked as deleted in the source. */
    MARKED(4),
    /** No longer in the source, which deletes it. */
    VANISHED(5),
    /** Not in the source, which leaves it as it is. */
    ABSENT(6),
    /** Marked as deleted, with no open version to close. */
    ALREADY_GONE(7),
    /** Its open version only gets the configured end marker. */
    REMARKED(8),
    /** Deleted earlier. Its open deletion record is closed, since the snapshot no longer keeps those. */
    RETIRED(9);

    private final int code;

    Verdict(int code) {
        this.code = code;
    }

    int code() {
        return code;
    }

    static String isOneOf(Verdict... verdicts) {
        return "varve__verdict in ("
                + Sql.list(Arrays.stream(verdicts).map(Verdict::code).toList()) + ")";
    }
}
