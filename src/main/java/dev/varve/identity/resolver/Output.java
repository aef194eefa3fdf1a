package dev.varve.identity.resolver;

import java.time.LocalDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes and withdraws resolved rows. It keeps in step with them their originals, the notes of erased rows, and the
 * corrections that the six tables are owed.
 */
final class Output {
    private static final List<String> COPIED_TO_MERGES =
            List.of("app_id", "collector_tstamp", "derived_tstamp", "load_tstamp");

    private final Scratch scratch;
    private final Store store;
    private final Layout layout;

    Output(Scratch scratch, Store store, Layout layout) {
        this.scratch = scratch;
        this.store = store;
        this.layout = layout;
    }

    /** A query for the resolved rows that meet a condition, as they arrived, and the {@code varve__id} of each. */
    String asArrived(String condition) {
        return """
                select %s, %s as varve__id
                from (select * from %s where %s is null and %s) s left join %s o on o.event_id = s.event_id""".formatted(
                        layout.list(this::original),
                        Payloads.idSql(),
                        store.events(),
                        Layout.MERGE,
                        condition,
                        store.table(Part.ORIGINALS));
    }

    private String original(Layout.Field field) {
        int position = layout.identifiers().indexOf(field);
        return position < 0
                ? "s." + field.name()
                : "coalesce(s.%1$s, cast(o.value_%2$s as %3$s)) as %1$s"
                        .formatted(field.name(), position, field.typeName());
    }

    /** The condition that a resolved row belongs to one of the {@code snowplow_id}s of a table. */
    static String belongsTo(String ids) {
        return Payloads.idSql() + " in (select snowplow_id from " + ids + ")";
    }

    /** Removes the rows and merge events of the {@code snowplow_id}s of a table. */
    void withdraw(String ids) {
        scratch.delete(store.table(Part.ORIGINALS), "event_id", store.events() + " where " + belongsTo(ids));
        scratch.bench().delete(store.events(), Payloads.idSql(), "select snowplow_id from " + ids);
        scratch.execute(
                "insert into %s select snowplow_id from %s where snowplow_id is not null",
                store.table(Part.CORRECTIONS), ids);
    }

    /** The same for good, given also each id's {@code number} and {@code erased_by}. */
    void erase(String ids) {
        scratch.execute("""
                insert into %s
                select event_id, load_tstamp, coalesce(derived_tstamp, collector_tstamp), i.number, i.erased_by
                from %s s join %s i on i.snowplow_id = %s where %s is null""", store.table(Part.ERASED), store.events(), ids, Payloads.idSql(), Layout.MERGE);
        withdraw(ids);
    }

    /** Joins what the pass found to the batch's whole rows, and gives the number written. */
    long append(Batch batch, Pass.Findings findings) {
        String joined = "%s s join %s a on a.varve__row = s.varve__row left join %s i on i.number = a.number"
                .formatted(batch.table(), findings.assignments(), store.table(Part.IDENTITIES));
        if (findings.emptiedAny()) {
            scratch.execute(
                    "insert into %s select s.event_id, %s from %s where a.emptied <> 0 and i.erased_by is null",
                    store.table(Part.ORIGINALS), layout.values(), joined);
        }
        if (findings.erasedAny()) {
            scratch.execute("""
                    insert into %s
                    select s.event_id, s.load_tstamp, coalesce(s.derived_tstamp, s.collector_tstamp), i.number, i.erased_by
                    from %s where i.erased_by is not null""", store.table(Part.ERASED), joined);
        }
        long rows = scratch.insert(
                "%s (%s, %s)".formatted(store.events(), layout.list(Layout.Field::name), Layout.ENTITY),
                "select %s, %s\nfrom %s where i.erased_by is null",
                layout.list(this::emitted),
                Payloads.entitySql("i.snowplow_id", "i.created_at"),
                joined);
        return rows + appendMerges(batch, findings);
    }

    private String emitted(Layout.Field field) {
        int position = layout.identifiers().indexOf(field);
        return position < 0
                ? "s." + field.name()
                : "case when (a.emptied & " + (1L << position) + ") = 0 then s." + field.name() + " end";
    }

    private long appendMerges(Batch batch, Pass.Findings findings) {
        return scratch.insert(
                "%s (event_id, event_name, %s, %s)"
                        .formatted(store.events(), Layout.MERGE, String.join(", ", COPIED_TO_MERGES)),
                """
                select m.event_id, 'identity_merge', m.payload, s.%s
                from %s m join %s s on s.varve__row = m.varve__row join %s i on i.number = m.number
                where i.erased_by is null""",
                String.join(", s.", COPIED_TO_MERGES),
                findings.merges(),
                batch.table(),
                store.table(Part.IDENTITIES));
    }

    /** Has the six tables read again the ids of rows that were written behind the last one that they may have read. */
    void noteBackdated(Batch batch, Pass.Findings findings, @Nullable LocalDateTime lastLoad) {
        if (lastLoad != null) {
            scratch.execute(
                    """
                    insert into %s select distinct i.snowplow_id
                    from %s s join %s a on a.varve__row = s.varve__row join %s i on i.number = a.number
                    where s.load_tstamp < %s and i.erased_by is null""",
                    store.table(Part.CORRECTIONS),
                    batch.table(),
                    findings.assignments(),
                    store.table(Part.IDENTITIES),
                    scratch.dialect().literal(lastLoad));
        }
    }
}
