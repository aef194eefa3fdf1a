package dev.varve.identity.resolver;

import dev.varve.identity.resolver.graph.IdentifierType;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows that a run resolves, whole, in a staged table in which {@code varve__row} tells them apart. */
final class Batch {
    private final Scratch scratch;
    private final Layout layout;
    private final String table;
    private final @Nullable LocalDateTime lastLoad;
    private long lastRow;

    /** Reads the source, once. */
    Batch(Scratch scratch, Source source, LocalDateTime from) {
        this.scratch = scratch;
        this.layout = source.layout();
        table = scratch.stageTable(
                "batch",
                "select %s as varve__row, s.* from (%s) s",
                scratch.expressions().rowNumber(),
                source.since(from));
        List<@Nullable Object> read = scratch.query(
                        "select coalesce(max(varve__row), 0), max(load_tstamp) from %s", table)
                .get(0);
        lastRow = Long.parseLong(String.valueOf(read.get(0)));
        lastLoad = (LocalDateTime) read.get(1);
    }

    String table() {
        return table;
    }

    /** The greatest {@code load_tstamp} that was read from the source. */
    @Nullable
    LocalDateTime lastLoad() {
        return lastLoad;
    }

    /** Adds the rows of a query that has the layout's columns, and gives their number. */
    long add(String select) {
        long added = scratch.insert(
                table,
                "select %s + %s, %s from (%s) s",
                lastRow,
                scratch.expressions().rowNumber(),
                layout.list(Layout.Field::name),
                select);
        lastRow = Long.parseLong(String.valueOf(scratch.query("select coalesce(max(varve__row), 0) from %s", table)
                .get(0)
                .get(0)));
        scratch.analyze(table);
        return added;
    }

    /** Keeps the first row of each {@code event_id}, in this table or one like it. */
    void dropCopies(String rows) {
        dropAllButFirst(
                rows,
                "select varve__row, %1$s from %2$s s where event_id in (select event_id from %2$s group by 1 having count(*) > 1)"
                        .formatted(layout.keys(), rows));
    }

    /**
     * Drops each row unless it sorts before the known row of its {@code event_id}.
     *
     * @param known a query with the columns of {@link Layout#keys}
     */
    void dropKnown(String known) {
        dropAllButFirst(
                table,
                "select varve__row, %s from %s s union all select 0, k.* from (%s) k"
                        .formatted(layout.keys(), table, known));
        scratch.analyze(table);
    }

    private void dropAllButFirst(String rows, String keys) {
        scratch.delete(rows, "varve__row", """
                (select varve__row, row_number() over (partition by event_id order by %s, varve__row) as place
                from (%s) copies) ranked
                where place > 1""".formatted(layout.keyOrder(), keys));
    }

    /** A query for each value in the rows, with the microsecond of its first load: {@code id_type, id_value, since}. */
    String values(List<IdentifierType> types) {
        List<String> selects = new ArrayList<>();
        for (IdentifierType type : types) {
            for (int i = 0; i < type.columns().size(); i++) {
                selects.add("select %s as id_type, %s as id_value, %s as since from %s s group by 2"
                        .formatted(
                                scratch.dialect().literal(type.name()),
                                layout.value(selects.size()),
                                scratch.expressions().micros("min(load_tstamp)"),
                                table));
            }
        }
        return String.join("\nunion all ", selects);
    }
}
