package dev.varve.history;

import static dev.varve.history.Verdict.CHANGED;
import static dev.varve.history.Verdict.MARKED;
import static dev.varve.history.Verdict.NEW;
import static dev.varve.history.Verdict.RETIRED;
import static dev.varve.history.Verdict.RETURNED;
import static dev.varve.history.Verdict.VANISHED;

import java.util.List;

/** Turns a {@link Comparison} into edits, dating each so that it follows what the key already has. */
final class StatePlanner {
    private final Source source;
    private final SnapshotTable table;
    private final Workspace workspace;
    private final Keys keys;
    private final OpenVersions open;
    private final Comparison comparison;
    private final RunTime time;

    StatePlanner(Source source, OpenVersions open, Comparison comparison, RunTime time) {
        this.source = source;
        this.table = source.table();
        this.workspace = table.workspace();
        this.keys = table.keys();
        this.open = open;
        this.comparison = comparison;
        this.time = time;
    }

    Edits plan() {
        long changed = comparison.count(CHANGED);
        long deleted = comparison.count(MARKED, VANISHED);
        Counts counts = new Counts(comparison.count(NEW, RETURNED), changed, deleted);
        String closings = workspace.stage("closings", closings());
        String select = fromSource(closings);
        if (table.rules().recordsDeletions() && comparison.count(VANISHED) > 0) {
            select += "\nunion all\n" + deletionRecords(closings);
        }
        String additions = workspace.stage("additions", select);
        return new Edits(
                counts,
                source.columns(),
                counts.total() == 0 ? additions : VersionIds.madeUnique(table, source.columns(), additions),
                closings,
                changed,
                deleted);
    }

    /** A change takes effect at its own time if that is after {@code floor}, else at the run's, but never earlier. */
    private String notBefore(String floor) {
        return "case when varve__at > %1$s or (varve__at is not null and %1$s is null) then varve__at else %2$s end"
                .formatted(floor, "greatest(" + time.in(table.shape().start(), floor) + ", " + floor + ")");
    }

    /** The amendments, with the key's parts and {@code varve__boundary}, where the key's next version starts. */
    private String closings() {
        String flag = table.rules().settings().flagDeleted()
                ? Edits.flag(table, Verdict.isOneOf(MARKED, VANISHED, RETIRED))
                : table.terms().text("varve__flag");
        return """
                select *, %s as varve__new_end, %s as varve__new_flag from (
                    select %s, compared.varve__row, varve__archived, varve__verdict, varve__id, varve__end, varve__flag,
                        %s as varve__boundary
                    from %s compared
                    join %s version on version.varve__row = compared.varve__row
                    where %s) closing""".formatted(
                        Sql.cast("varve__boundary", table.shape().end()),
                        flag,
                        Sql.list(keys.names("compared.")),
                        notBefore("varve__start"),
                        comparison.rows(),
                        open.rows(table),
                        Verdict.isOneOf(CHANGED, RETURNED, MARKED, VANISHED, RETIRED));
    }

    private String fromSource(String closings) {
        String succeeded = table.rules().recordsDeletions()
                ? Verdict.isOneOf(CHANGED, RETURNED, MARKED)
                : Verdict.isOneOf(CHANGED, RETURNED);
        String starts = "select %s, varve__boundary from %s where %s".formatted(keys.columns(), closings, succeeded);
        if (comparison.count(NEW) > 0) {
            starts += "\nunion all\n" + newStarts();
        }
        return """
                select %s, case when varve__boundary = varve__at then %s else %s end as varve__id,
                    varve__at as varve__seen, varve__boundary as varve__start, %s as varve__end, %s as varve__flag
                from %s source
                join (%s) opening on %s""".formatted(
                workspace.sizeHint("opening", comparison.count(NEW, CHANGED, RETURNED, MARKED)) + carried("source."),
                source.id("source"),
                source.id("source", "varve__boundary"),
                table.openEnd(),
                Edits.flag(table, "varve__gone"),
                source.rows(),
                starts,
                keys.match("source", "opening"));
    }

    /**
     * A key with no open version may have closed ones, which its new version must follow. Only those that ended at or
     * after the earliest new row can be in the way, so the rest of history is not read.
     */
    private String newStarts() {
        String fresh = "(select * from " + comparison.rows() + " where " + Verdict.isOneOf(NEW) + ")";
        return """
                select %1$s, %2$s from %3$s fresh
                left join (
                    select %4$s, max(%5$s) as varve__floor from %6$s version
                    where varve__end >= %7$s and not %8$s and %9$s
                    group by %4$s) ended on %10$s""".formatted(
                Sql.list(keys.names("fresh.")),
                notBefore("varve__floor"),
                fresh,
                keys.columns(),
                Sql.cast("greatest(varve__start, varve__end)", table.shape().start()),
                table.allVersions(),
                table.end(comparison.earliestNew()),
                table.isOpen(),
                keys.among("version", fresh),
                keys.match("fresh", "ended"));
    }

    /** A key that vanished has no source row, so its deletion record is a copy of its last version. */
    private String deletionRecords(String closings) {
        return """
                select %s, %s, varve__boundary, varve__boundary, %s, 'True'
                from %s version
                join (select varve__row, varve__boundary from %s where %s) closing
                    on closing.varve__row = version.varve__row""".formatted(
                        carried("version."),
                        source.hash().apply(List.of("version.varve__id", time.value())),
                        table.openEnd(),
                        open.rows(table),
                        closings,
                        Verdict.isOneOf(VANISHED));
    }

    private String carried(String qualifier) {
        return Sql.list(workspace.quote(qualifier, source.columns()), keys.names(qualifier));
    }
}
