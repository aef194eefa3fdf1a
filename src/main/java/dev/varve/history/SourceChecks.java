package dev.varve.history;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.Suggestions;
import dev.varve.diagnostic.VarveException;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.SqlType;
import dev.varve.warehouse.WarehouseErrorCode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Refuses sources that would damage history, naming the keys at fault and the ways out. */
final class SourceChecks {
    private SourceChecks() {}

    /** Checks what can be known without reading a row, and gives the warnings. */
    static List<Diagnostic> review(SnapshotTable table, SourceQuery source) {
        Rules rules = table.rules();
        Column stored = table.shape().start();
        String updatedAt = rules.strategy().updatedAt();
        String subject = updatedAt == null ? "The run's time" : named(updatedAt);
        boolean counter = TimeKind.of(source.time()) == TimeKind.COUNTER;
        if (counter != (TimeKind.of(stored) == TimeKind.COUNTER)) {
            throw HistoryErrorCode.SNAPSHOT_UNUSABLE_TIME.refusal(
                    subject + " is " + source.time().typeName() + ", but the table's versions are dated with "
                            + stored.typeName() + ".",
                    "Give updated_at an expression of the table's type.");
        }
        if (counter && rules.absenceDeletes()) {
            throw HistoryErrorCode.SNAPSHOT_UNUSABLE_TIME.refusal(
                    "hard_deletes dates a deletion by the clock, but " + subject + " is "
                            + source.time().typeName() + ", in an unknown unit.",
                    "Turn it into a timestamp, as in updated_at: to_timestamp(" + updatedAt + ").");
        }
        List<Diagnostic> warnings = new ArrayList<>();
        if (updatedAt != null
                && !isTimestamp(table.workspace().dialect(), source.time().type())) {
            warnings.add(Diagnostic.of(
                    HistoryErrorCode.SNAPSHOT_UNUSABLE_TIME,
                    subject + " is " + source.time().typeName() + ", while the run's time is a timestamp."));
        }
        if (rules.readsChangeLog()
                && rules.hardDeletes() != HardDeletes.IGNORE
                && rules.settings().deletedWhen() == null) {
            warnings.add(Diagnostic.of(
                            HistoryErrorCode.SNAPSHOT_INVALID_SETTING,
                            "hard_deletes has no effect: a key that is missing from a change log is not deleted.")
                    .withHint("Set meta.varve.deleted_when to the condition that marks a deletion."));
        }
        warnings.addAll(unknownIgnoredColumns(table));
        return warnings;
    }

    /** One without a zone, or what the warehouse calls a plain timestamp. */
    private static boolean isTimestamp(Dialect dialect, SqlType type) {
        return type instanceof SqlType.Timestamp time && (!time.zoned() || time.equals(dialect.parseType("timestamp")));
    }

    /** The setting with its value, unless that would say the same twice. */
    private static String named(@Nullable String updatedAt) {
        return "updated_at".equals(updatedAt) ? "updated_at" : "updated_at (" + updatedAt + ")";
    }

    private static List<Diagnostic> unknownIgnoredColumns(SnapshotTable table) {
        List<Column> payload = table.shape().payload();
        List<String> names = payload.stream().map(Column::name).toList();
        return table.rules().settings().ignoredColumns().stream()
                .filter(name -> payload.stream().noneMatch(column -> Checks.isNamed(table, column, name)))
                .map(name -> Diagnostic.of(
                                HistoryErrorCode.SNAPSHOT_INVALID_SETTING,
                                "ignore_cols names '" + name + "', which is not a column.")
                        .withHint(Suggestions.hint(name, names, "Remove it from meta.varve.ignore_cols.")))
                .toList();
    }

    /** Where a column has changed to a type that the table's cannot be widened to, each value must fit as it is. */
    static void requireFit(Workspace workspace, String rows, Column own, Column stored) {
        if (stored.type().holds(own.type()) || Reshaping.holdsAnything(stored)) {
            return;
        }
        String name = workspace.quote(own);
        Diagnostic refusal = Diagnostic.of(
                        HistoryErrorCode.SNAPSHOT_COLUMN_CONFLICT,
                        "The column " + own.name() + " is now " + own.typeName() + ", with values that the table's "
                                + stored.typeName() + " cannot hold exactly.")
                .withHint("Cast it in the snapshot's query, or alter the table's column to a type that holds both.");
        String altered = workspace.terms().comparable(Sql.cast(Sql.cast(name, stored), own), own.type())
                + " is distinct from " + workspace.terms().comparable(name, own.type());
        long unfit;
        try {
            unfit = workspace.count(rows, altered);
        } catch (VarveException failure) {
            throw failure.code() == WarehouseErrorCode.DATABASE_ERROR ? refusal.toException(failure) : failure;
        }
        if (unfit > 0) {
            throw refusal.toException();
        }
    }

    /** Counts the rows, all of which must have a key and a usable time. */
    static long countSound(SnapshotTable table, String rows) {
        Keys keys = table.keys();
        String undated = "varve__at is null";
        String atMarker = table.marker() == null ? "false" : "varve__at = " + table.openEnd();
        Workspace.Row counts = table.workspace()
                .first("select count(*), %s from %s source"
                        .formatted(
                                Sql.list(Sql.countOf(keys.isNull()), Sql.countOf(undated), Sql.countOf(atMarker)),
                                rows));
        String updatedAt = named(table.rules().strategy().updatedAt());
        if (counts.number(1) > 0) {
            throw HistoryErrorCode.SNAPSHOT_NULL_KEY.refusal(
                    "The key " + keys + " is null in " + Words.count(counts.number(1), "source row") + ".",
                    "Filter those rows out in the snapshot's query, or choose another unique_key.");
        }
        if (counts.number(2) > 0) {
            throw HistoryErrorCode.SNAPSHOT_NULL_UPDATED_AT.refusal(
                    updatedAt + " is null for these keys: " + Keys.listed(keys.sample(rows, undated)) + ".",
                    "Give updated_at a fallback, as in coalesce(edited_at, created_at), or use the check strategy"
                            + " without it.");
        }
        if (counts.number(3) > 0) {
            throw HistoryErrorCode.SNAPSHOT_UNUSABLE_TIME.refusal(
                    updatedAt + " equals dbt_valid_to_current for these keys: "
                            + Keys.listed(keys.sample(rows, atMarker)) + ".",
                    "A version closed at that time would look open. Mend the source, or choose a later marker.");
        }
        return counts.number(0);
    }

    static void refuseRepeatedKeys(Source source) {
        Keys keys = source.table().keys();
        List<String> repeated = keys.sample(keys.repeated(source.rows(), "true"), "true");
        if (!repeated.isEmpty()) {
            throw HistoryErrorCode.SNAPSHOT_DUPLICATE_KEY.refusal(
                    "The source has more than one row for these values of " + keys + ": " + Keys.listed(repeated) + ".",
                    "Mend the source or the unique_key. Or set meta.varve.on_duplicate_key to latest, which keeps the"
                            + " newest row, or to history, which reads the source as a change log.");
        }
    }

    static void refuseTies(SnapshotTable table, String tiedKeys, String fault) {
        List<String> tied = table.keys().sample(tiedKeys, "true");
        if (!tied.isEmpty()) {
            throw HistoryErrorCode.SNAPSHOT_DUPLICATE_KEY.refusal(
                    "The source " + fault + ", for these keys: " + Keys.listed(tied) + ".",
                    "on_duplicate_key cannot tell which came last. Use a finer updated_at, or keep one of the rows in"
                            + " the snapshot's query.");
        }
    }
}
