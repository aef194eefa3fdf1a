package dev.varve.history;

import dev.varve.warehouse.Column;
import java.util.List;
import java.util.function.LongConsumer;

/**
 * Plans a run whose source is a change log. For each key with changes not seen before, it lays all the key's changes
 * out in order of time and derives the versions from that, so the order in which they arrived cannot matter.
 *
 * <p>A change that makes no version, such as a deletion or a row equal to the one before, is kept on the {@link
 * Shelf}.
 */
final class ChangeLogPlanner {
    // Where a change comes from. Changes at the same time are taken in this order.
    private static final int STORED = 0;
    private static final int IMPLIED = 1;
    private static final int SHELVED = 2;
    private static final int FRESH = 3;

    private final Source source;
    private final SnapshotTable table;
    private final Workspace workspace;
    private final Keys keys;
    private final OpenVersions open;
    private final Shelf shelf;
    private final List<Column> payload;
    private final Checks checks;

    ChangeLogPlanner(Source source, OpenVersions open, Shelf shelf) {
        this.source = source;
        this.table = source.table();
        this.workspace = table.workspace();
        this.keys = table.keys();
        this.open = open;
        this.shelf = shelf;
        this.payload = table.shape().payload();
        this.checks = Checks.of(source, payload);
    }

    /** The edits, and the moves between the table and the shelf that must come before them and take the superseded versions out. */
    record Splice(Edits edits, LongConsumer moves, String superseded) {}

    Splice plan() {
        open.refuseSeveralForOneKey(table);
        String known = workspace.stage("known", known());
        refuseContradictions(known);
        String fresh = workspace.stage("fresh", fresh(known));
        String timeline = workspace.stage("timeline", timeline(changes(known, fresh)));
        return new Splice(edits(timeline), run -> move(timeline, run), judged(timeline, STORED, false));
    }

    private void move(String timeline, long run) {
        shelf.revive(run, judged(timeline, SHELVED, true));
        shelf.keepIdle(run, judged(timeline, FRESH, false));
        shelf.keepSuperseded(run, judged(timeline, STORED, false));
    }

    private static String judged(String timeline, int origin, boolean kept) {
        return "(select * from %s where varve__origin = %s and varve__kept = %s)".formatted(timeline, origin, kept);
    }

    private String carried() {
        return Sql.list(workspace.quote("", payload), keys.names(""));
    }

    /** Every change so far to the keys in the source. {@code varve__closed} is null for an open version. */
    private String known() {
        return """
                select %1$s, %2$s as varve__origin, %3$s as varve__gone, %4$s as varve__id, varve__seen, varve__start,
                    varve__end, case when varve__archived or not %5$s then varve__end end as varve__closed,
                    %6$s as varve__flag, varve__row, varve__archived
                from %7$s version where %8$s
                union all
                select %1$s, %9$s, varve__gone, varve__id, varve__seen, varve__start, null, null, null, null, false
                from %10$s version where %8$s""".formatted(
                        carried(),
                        STORED,
                        table.isDeletionRecord(),
                        table.terms().text("varve__id"),
                        open.condition(),
                        table.terms().text("varve__flag"),
                        table.allVersions(),
                        keys.among("version", source.rows()),
                        SHELVED,
                        shelf.changes());
    }

    /** A stored null contradicts nothing, since the column may be newer than the version. */
    private void refuseContradictions(String known) {
        String differs = checks.any(
                check -> "(known.%1$s is not null and known.%1$s is distinct from source.%1$s)".formatted(check));
        String contradicted = """
                (select %1$s from %2$s source
                join %3$s known on %4$s and known.varve__seen = source.varve__at
                group by %1$s, source.varve__at
                having %5$s = 0)""".formatted(
                Sql.list(keys.names("source.")),
                checks.addedTo(source.rows()),
                checks.addedTo(known),
                keys.match("source", "known"),
                Sql.countOf("source.varve__gone = known.varve__gone and (source.varve__gone or not " + differs + ")"));
        SourceChecks.refuseTies(
                table, contradicted, "has a row that differs from one recorded with the same updated_at");
    }

    private String fresh(String known) {
        StoredTable incoming = new StoredTable(workspace, table.main().name(), source.columns());
        return """
                select %1$s, varve__gone, %2$s as varve__id, varve__at from %3$s source
                where not exists (select 1 from %4$s known where %5$s and known.varve__seen = source.varve__at)
                    and not exists (select 1 from %4$s known where %5$s and known.varve__start = source.varve__at)""".formatted(
                        Sql.list(incoming.readAs(payload), keys.names("")),
                        source.id("source"),
                        source.rows(),
                        known,
                        keys.match("source", "known"));
    }

    /** A version that ends where none starts was deleted then, whether or not the shelf remembers it. */
    private String changes(String known, String fresh) {
        return """
                (select * from %1$s known where %2$s
                union all
                select %3$s, %4$s, true, null, null, %5$s, null, null, null, null, false from (
                    select *, lead(varve__start) over (partition by %6$s order by varve__start, varve__closed nulls last) as varve__next
                    from %1$s known where varve__origin = %7$s and %2$s) stored
                where varve__closed is not null and coalesce(varve__next > varve__closed, true)
                union all
                select %3$s, %8$s, varve__gone, varve__id, varve__at, varve__at, null, null, null, null, false
                from %9$s)""".formatted(
                        known,
                        keys.among("known", fresh),
                        carried(),
                        IMPLIED,
                        Sql.cast("varve__closed", table.shape().start()),
                        keys.columns(),
                        STORED,
                        FRESH,
                        fresh);
    }

    /**
     * Adds {@code varve__kept}, whether a change has a version, and {@code varve__until}, when that ends. Only a fresh
     * change and the one after it are judged anew; the others stay as they are.
     */
    private String timeline(String changes) {
        String differs = table.rules().strategy() instanceof Strategy.Timestamp
                ? "true"
                : checks.any(check -> check + " is distinct from lag(" + check + ") over in_time");
        return """
                select *, lead(varve__start) over boundaries as varve__until,
                    coalesce(lead(varve__gone) over boundaries, false) as varve__ends_deleted
                from (
                    select *, (varve__kept or varve__origin = %1$s or (varve__gone and varve__was_live)) as varve__cuts
                    from (
                        select *, case
                            when varve__origin = %1$s then false
                            when not varve__judged then varve__origin = %2$s
                            when varve__gone then %3$s and varve__was_live
                            else varve__differs or not varve__was_live end as varve__kept
                        from (
                            select *, row_number() over in_time as varve__turn, %4$s as varve__differs,
                                coalesce(not lag(varve__gone) over in_time, false) as varve__was_live,
                                coalesce(%5$s in (varve__origin, lag(varve__origin) over in_time), false) as varve__judged
                            from %6$s changes
                            window in_time as (partition by %7$s order by varve__start, varve__origin, varve__closed nulls last)
                        ) ordered) judged) bounded
                window boundaries as (partition by %7$s, varve__cuts order by varve__turn)""".formatted(
                        IMPLIED,
                        STORED,
                        table.rules().recordsDeletions(),
                        differs,
                        FRESH,
                        checks.addedTo(changes),
                        keys.columns());
    }

    private Edits edits(String timeline) {
        Rules rules = table.rules();
        String end = "coalesce(" + Sql.cast("varve__until", table.shape().end()) + ", " + table.openEnd() + ")";
        String flag = Edits.flag(table, rules.settings().flagDeleted() ? "varve__ends_deleted" : "varve__gone");
        String additions = """
                (select %s, varve__id, varve__seen, varve__start, %s as varve__end, %s as varve__flag
                from %s where varve__kept and varve__origin <> %s)""".formatted(carried(), end, flag, timeline, STORED);
        String reflagged = rules.settings().flagDeleted()
                ? table.terms().isSet("varve__flag") + " <> varve__ends_deleted"
                : "false";
        String amendments = workspace.stage("amendments", """
                select %s, varve__row, varve__archived, varve__id, varve__end, varve__flag, %s as varve__new_end,
                    %s as varve__new_flag, case when varve__ends_deleted then %s else %s end as varve__verdict
                from %s
                where varve__kept and varve__origin = %s and (varve__until is distinct from varve__closed or %s)""".formatted(
                        keys.columns(),
                        end,
                        rules.settings().flagDeleted() ? flag : "varve__flag",
                        Verdict.MARKED.code(),
                        Verdict.CHANGED.code(),
                        timeline,
                        STORED,
                        reflagged));
        String arrived = "varve__origin = " + FRESH + " and varve__cuts and ";
        String wasCurrent = "varve__origin = " + STORED
                + " and varve__closed is null and not varve__gone and varve__kept and varve__until is not null and ";
        Workspace.Row counts = workspace.first("select "
                + Sql.list(
                        Sql.countOf(arrived + "not varve__was_live"),
                        Sql.countOf(arrived + "varve__was_live and not varve__gone"),
                        Sql.countOf(arrived + "varve__gone"),
                        Sql.countOf(wasCurrent + "not varve__ends_deleted"),
                        Sql.countOf(wasCurrent + "varve__ends_deleted"))
                + " from " + timeline);
        return new Edits(
                new Counts(counts.number(0), counts.number(1), counts.number(2)),
                payload,
                VersionIds.madeUnique(table, payload, additions),
                amendments,
                counts.number(3),
                counts.number(4));
    }
}
