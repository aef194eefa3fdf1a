package dev.varve.history;

import dev.varve.warehouse.Column;
import dev.varve.warehouse.SqlType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A history seen from above: how it is laid out, what changed last, and how much changes a day. */
public final class Survey {
    private final SnapshotTable table;
    private final Audit audit;

    /**
     * @param key as {@link HistoryReader#versionsOf} takes it
     * @param changedAt when its last version began or ended
     */
    public record RecentRecord(
            List<String> key, long versions, @Nullable Object changedAt) {}

    /** @param date as {@code 2025-03-01} */
    public record Day(String date, long added, long changed, long deleted) {}

    Survey(SnapshotTable table, Audit audit) {
        this.table = table;
        this.audit = audit;
    }

    /** The parts of the key, each a column or an expression. */
    public List<String> key() {
        return table.rules().key();
    }

    /** The names of the source's columns. */
    public List<String> payload() {
        return table.shape().payload().stream().map(Column::name).toList();
    }

    public String startColumn() {
        return table.shape().start().name();
    }

    public String endColumn() {
        return table.shape().end().name();
    }

    /** False where versions are dated with numbers of unknown unit. */
    public boolean hasCalendar() {
        return TimeKind.of(table.shape().start()) != TimeKind.COUNTER;
    }

    /** Whether the last version of a key is still open, whatever marks an open version's end. */
    public boolean isOpen(List<String> key) {
        return table.workspace().count(audit.where(new Arguments(table).key(key)), "varve__closed is null") > 0;
    }

    /** The records that changed last, latest first. */
    public List<RecentRecord> recentRecords(long limit) {
        Keys keys = table.keys();
        List<String> texts = keys.names("").stream().map(table.terms()::text).toList();
        List<String> named = new ArrayList<>();
        texts.forEach(text -> named.add(text + " as varve__text_" + named.size()));
        String select =
                """
                select varve__versions, varve__latest, %1$s from (
                    select %2$s, count(*) as varve__versions, max(coalesce(varve__closed, varve__start)) as varve__latest
                    from %3$s versions group by %2$s) records
                order by varve__latest desc nulls last, %2$s limit %4$s""".formatted(Sql.list(named), keys.columns(), audit.versions(), Math.min(limit, Integer.MAX_VALUE));
        List<RecentRecord> records = new ArrayList<>();
        for (Workspace.Row row : table.workspace().query(select)) {
            List<String> key = row.values().stream()
                    .skip(2)
                    .map(part -> part == null ? "\\N" : part.toString())
                    .toList();
            records.add(new RecentRecord(key, row.number(0), row.values().get(1)));
        }
        return records;
    }

    /**
     * The latest days on which anything happened, oldest first, by the versions' own times. Changes are told apart as
     * in {@link HistoryReader#versionsOf}. Without a calendar there are none.
     */
    public List<Day> days(long limit) {
        if (!hasCalendar()) {
            return List.of();
        }
        String select = """
                with ordered as (
                    select varve__start, varve__closed, %1$s as varve__gone,
                        coalesce(lag(varve__closed) over in_time = varve__start and not lag(%1$s) over in_time, false)
                            as varve__follows,
                        lead(varve__start) over in_time is distinct from varve__closed as varve__ends
                    from %2$s versions
                    window in_time as (partition by %3$s order by varve__start, varve__closed nulls last)),
                changes as (
                    select %4$s as varve__day,
                        case when varve__gone then 'deleted' when varve__follows then 'changed' else 'added' end as kind
                    from ordered where varve__start is not null
                    union all
                    select %5$s, 'deleted' from ordered where varve__closed is not null and varve__ends and not varve__gone)
                select varve__day, %6$s, %7$s, %8$s from changes group by varve__day order by varve__day desc limit %9$s""".formatted(
                        "(" + table.isDeletionRecord() + ")",
                        audit.versions(),
                        table.keys().columns(),
                        day("varve__start", table.shape().start()),
                        day("varve__closed", table.shape().end()),
                        Sql.countOf("kind = 'added'"),
                        Sql.countOf("kind = 'changed'"),
                        Sql.countOf("kind = 'deleted'"),
                        limit);
        List<Day> days = new ArrayList<>();
        for (Workspace.Row row : table.workspace().query(select)) {
            days.add(new Day(row.text(0), row.number(1), row.number(2), row.number(3)));
        }
        Collections.reverse(days);
        return days;
    }

    private String day(String time, Column column) {
        return "cast(" + (column.type() instanceof SqlType.Text ? table.terms().zoned(time) : time) + " as date)";
    }
}
