package dev.varve.history;

import dev.varve.diagnostic.Diagnostic;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Stops a run that would delete or change suspiciously much, as one after a half-finished load would. */
record Guards(SnapshotTable table, Edits edits, long current) {
    private static final double WARNING_FRACTION = 0.5;

    /** Refuses the run, or gives its warnings. */
    List<Diagnostic> check() {
        Settings settings = table.rules().settings();
        refuseOver(
                settings.maxDeletedFraction(),
                "max_deleted_fraction",
                "delete",
                edits.deletedOpen(),
                Verdict.isOneOf(Verdict.MARKED, Verdict.VANISHED));
        refuseOver(
                settings.maxChangedFraction(),
                "max_changed_fraction",
                "change",
                edits.changedOpen(),
                Verdict.isOneOf(Verdict.CHANGED));
        if (settings.maxDeletedFraction() == null && edits.deletedOpen() > WARNING_FRACTION * current) {
            return List.of(Diagnostic.of(
                            HistoryErrorCode.SNAPSHOT_MASS_CHANGE,
                            "This run deletes " + share(edits.deletedOpen()) + ".")
                    .withHint("If the source was incomplete, `varve history undo` takes the run back."
                            + " meta.varve.max_deleted_fraction refuses such runs."));
        }
        return List.of();
    }

    private void refuseOver(@Nullable Double limit, String setting, String verb, long affected, String verdicts) {
        if (limit == null || edits.amendments() == null) {
            return;
        }
        // In binary, 0.29 * 100 falls short of 29.
        if (BigDecimal.valueOf(affected).compareTo(BigDecimal.valueOf(limit).multiply(BigDecimal.valueOf(current)))
                > 0) {
            throw HistoryErrorCode.SNAPSHOT_MASS_CHANGE.refusal(
                    "This run would " + verb + " " + share(affected) + ", and " + setting + " is " + limit
                            + ". Their keys: " + Keys.listed(table.keys().sample(edits.amendments(), verdicts)) + ".",
                    "Check that the source is complete. If it is, --allow-mass-change lets one run through, or raise"
                            + " meta.varve." + setting + ".");
        }
    }

    private String share(long affected) {
        return String.format(
                Locale.ROOT,
                "%d of the %s (%.1f%%)",
                affected,
                Words.count(current, "current row"),
                100.0 * affected / current);
    }
}
