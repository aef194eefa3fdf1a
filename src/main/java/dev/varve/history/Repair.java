package dev.varve.history;

import dev.varve.history.Plan.Step;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Plans the mending of every key that the {@link Audit} finds at fault. Rows without a key or a start, and repeats of
 * a version, are removed. The others are put in order, with the newest open one last. One that runs into a later
 * version is cut short there, and one that starts no later than the one before is moved to where that ends.
 */
final class Repair {
    private static final String REMOVED = "varve__removal is not null";

    private final SnapshotTable table;
    private final Workspace workspace;
    private final Keys keys;
    private final Ledger ledger;

    Repair(SnapshotTable table, Ledger ledger) {
        this.table = table;
        this.workspace = table.workspace();
        this.keys = table.keys();
        this.ledger = ledger;
    }

    Plan plan() {
        String found = workspace.stage("found", found(Audit.of(table, ledger)));
        String mended = workspace.stage("mended", withIds(inSequence(found)));
        String redated = "(varve__new_start <> varve__start or varve__new_closed is distinct from varve__closed)";
        String remarked = "(varve__new_closed is null and varve__end is distinct from " + table.openEnd() + ")";
        String renamed = "varve__new_id is distinct from " + table.terms().text("varve__id");
        String altered = Sql.anyOf(List.of(redated, remarked, renamed));
        long removed = workspace.count(found, REMOVED);
        List<Step> steps = List.of(
                new Step("keep the rows as they are now in the quarantine", removed + workspace.count(mended, altered)),
                new Step("remove repeated versions, and rows without a key or a start", removed),
                new Step("move the start or the end of versions", workspace.count(mended, redated)),
                new Step("give open versions the configured end marker", workspace.count(mended, remarked)),
                new Step("give versions an id of their own", workspace.count(mended, renamed)));
        return Plan.ofRows(steps, () -> {
            SideTable quarantine = ledger.quarantine(table).prepared();
            quarantine.keep(ledger.nextRun(), "varve__removal", "(select * from " + found + " where " + REMOVED + ")");
            quarantine.keep(ledger.nextRun(), "'altered'", "(select * from " + mended + " where " + altered + ")");
            rewrite(found, mended);
        });
    }

    /** All versions of the keys at fault, with the reason, if there is one, to remove each. */
    private String found(Audit audit) {
        String faulty = workspace.stage(
                "faulty",
                audit.breaches().values().stream()
                        .map(rows -> "select " + keys.columns() + " from " + rows + " breach")
                        .collect(Collectors.joining("\nunion\n")));
        return """
                select *, case
                    when %1$s then 'null key'
                    when varve__start is null then 'null start'
                    when row_number() over (
                        partition by %2$s, varve__start, varve__closed, case when varve__closed = varve__start then %3$s end
                        order by varve__end is distinct from %4$s, varve__seen desc nulls last, %3$s) > 1 then 'repeated'
                    end as varve__removal
                from %5$s version where %6$s""".formatted(
                        keys.isNull(),
                        keys.columns(),
                        table.terms().digest(table.shape().columns()),
                        table.openEnd(),
                        audit.versions(),
                        keys.amongEvenNull("version", faulty));
    }

    /** Adds {@code varve__new_start} and {@code varve__new_closed} to the versions that stay. */
    private String inSequence(String found) {
        return """
                (select *, case when not varve__last then greatest(varve__cut, varve__new_start) end as varve__new_closed
                from (
                    select *, greatest(varve__start, max(varve__cut) over (
                        partition by %1$s order by varve__turn rows between unbounded preceding and 1 preceding)) as varve__new_start
                    from (
                        select *, case
                            when varve__last then null
                            when varve__closed is null or (varve__next > varve__start and varve__next < varve__closed)
                                then greatest(varve__start, varve__next)
                            else greatest(varve__start, varve__closed) end as varve__cut
                        from (
                            select *, row_number() over in_order as varve__turn, lead(varve__start) over in_order as varve__next
                            from (
                                select *, (varve__closed is null and varve__start = max(varve__start) over (
                                    partition by %1$s, varve__closed is null)) or varve__mistaken as varve__last
                                from %2$s version) staying
                            window in_order as (partition by %1$s order by varve__last, varve__start, varve__closed nulls last)
                        ) ordered) cut) moved)""".formatted(keys.columns(), withMistakes(found));
    }

    /**
     * The versions that stay, with {@code varve__mistaken} on a key's last one if it should be open. dbt closes by id,
     * so a change to one key also closes another key's version that has the same id. Where deletions
     * and changes are both dated by the run, that cannot be told from a deletion.
     */
    private String withMistakes(String found) {
        Rules rules = table.rules();
        boolean ambiguous = rules.hardDeletes() == HardDeletes.INVALIDATE
                && rules.strategy().updatedAt() == null;
        return """
                (select version.*, (%1$s and varve__shared is not null and row_number() over (
                    partition by %2$s order by varve__closed is null desc, greatest(varve__start, varve__closed) desc, varve__start desc) = 1) as varve__mistaken
                from %3$s version
                left join (
                    select distinct other.varve__id as varve__shared, other.varve__closed as varve__succeeded
                    from %3$s other join %3$s successor on %4$s and successor.varve__start = other.varve__closed
                    where other.varve__start < other.varve__closed) changed
                    on varve__shared = varve__id and varve__succeeded = varve__closed and varve__start < varve__closed
                where not %5$s)""".formatted(!ambiguous, keys.columns(), found, keys.match("other", "successor"), REMOVED);
    }

    /** The first version that has an id keeps it. */
    private String withIds(String versions) {
        return """
                select *, case when varve__holder = 1 and varve__id is not null then %s else %s end as varve__new_id
                from (
                    select *, row_number() over (partition by varve__id order by %s, varve__turn) as varve__holder
                    from %s versions) numbered""".formatted(
                        table.terms().text("varve__id"),
                        table.terms().hash(List.of("varve__id", "varve__holder", "now()")),
                        keys.columns(),
                        versions);
    }

    /** Identical rows cannot be told apart without row ids, so all of a key's versions are written anew. */
    private void rewrite(String found, String mended) {
        workspace.writes().remove(table, found);
        for (StoredTable target : table.tables()) {
            workspace.writes().add(table, target, table.shape().payload(), """
                    (select %s, varve__new_id as varve__id, varve__seen, varve__new_start as varve__start,
                        coalesce(varve__new_closed, %s) as varve__end, varve__flag
                    from %s where (varve__archived and varve__new_closed is not null) = %s)""".formatted(
                            Sql.list(workspace.quote("", table.shape().payload())),
                            table.openEnd(),
                            mended,
                            table.isArchive(target)));
        }
    }
}
