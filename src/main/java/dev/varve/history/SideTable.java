package dev.varve.history;

import dev.varve.warehouse.Column;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.SqlType;
import java.util.ArrayList;
import java.util.List;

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
     * Keeps rows that have the whole payload and each meta column's alias.
     *
     * @param reason SQL for why a row is here
     * @param others more columns to copy
     */
    void add(long run, String reason, String rows, List<String> others) {
        String copied = Sql.list(
                "varve__id, varve__seen, varve__start, varve__end, varve__flag",
                others,
                table.workspace().quote("", table.shape().payload()));
        table.workspace()
                .execute("insert into %s (varve__run, varve__reason, %2$s)\nselect %3$s, %4$s, %2$s from %5$s incoming"
                        .formatted(stored.sql(), copied, run, reason, rows));
    }
}
