package dev.varve.history;

import dev.varve.warehouse.Column;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A bookkeeping table of whole rows that are not in the snapshot's table: the quarantine or the {@link Shelf}. Meta
 * columns have their aliases, so that nothing takes it for a snapshot.
 *
 * @param extras its columns besides the run, the reason, the meta columns and the payload
 */
record SideTable(SnapshotTable table, StoredTable stored, List<Column> extras) {
    static final SqlType RUN_NUMBER = new SqlType.Integral(64, true);

    private List<Column> columns() {
        Dialect dialect = table.workspace().dialect();
        Shape shape = table.shape();
        List<Column> columns = new ArrayList<>(List.of(
                Shape.column(dialect, "varve__run", RUN_NUMBER),
                Shape.textColumn(dialect, "varve__reason"),
                Shape.textColumn(dialect, "varve__id"),
                Shape.renamed(shape.start(), "varve__seen"),
                Shape.renamed(shape.start(), "varve__start"),
                Shape.renamed(shape.end(), "varve__end"),
                Shape.textColumn(dialect, "varve__flag")));
        columns.addAll(extras);
        columns.addAll(shape.payload());
        return columns;
    }

    /** Creates the table, or brings it in line with the snapshot's. */
    SideTable prepared() {
        return new SideTable(table, stored.holding(columns()), extras);
    }

    /** Its rows with the key's parts; none where it does not exist. */
    String rows() {
        return "(select *, %s from (select %s%s) stored)"
                .formatted(Sql.list(table.keys().projection()), Sql.list(stored.readAs(columns())), stored.from());
    }

    /**
     * Rows for this table, from ones that have the whole payload and each meta column's alias.
     *
     * @param reason SQL for why a row is here
     * @param others more columns to copy
     */
    Writes.Insertion insertion(long run, String reason, String rows, List<String> others) {
        List<String> names = new ArrayList<>(
                Stream.of(MetaColumn.values()).map(MetaColumn::alias).toList());
        names.addAll(others);
        names.addAll(table.workspace().quote("", table.shape().payload()));
        List<String> values = new ArrayList<>(names);
        names.addAll(List.of("varve__run", "varve__reason"));
        values.addAll(List.of(String.valueOf(run), reason));
        return new Writes.Insertion(names, values, rows);
    }

    /** Copies rows here before they are altered or removed. */
    void keep(long run, String reason, String rows) {
        table.workspace().writes().keep(stored, insertion(run, reason, rows, List.of()));
    }
}
