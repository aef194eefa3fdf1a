package dev.varve.history;

import dev.varve.diagnostic.Diagnostic;

/**
 * A run or a command that was found between its first commit and its last, on a warehouse without transactions.
 *
 * @param action as in the run log
 */
public record Leftover(long run, String action, Fate fate) {
    public enum Fate {
        /** It still waits, since the finder only reads. */
        WAITING,
        FINISHED,
        /** It had changed no version, and no longer could. */
        GIVEN_UP
    }

    public Diagnostic warning() {
        String subject = "Run " + run + " (" + action + ") ";
        HistoryErrorCode code = HistoryErrorCode.SNAPSHOT_UNFINISHED;
        return switch (fate) {
            case WAITING ->
                Diagnostic.of(code, subject + "has not finished, so the table may hold part of its work.")
                        .withHint("The next `varve snapshot`, or command with --apply, finishes it.");
            case FINISHED -> Diagnostic.of(code, subject + "had not finished. It is finished now.");
            case GIVEN_UP ->
                Diagnostic.of(code, subject + "had not finished, and no longer can. It changed no version.");
        };
    }
}
