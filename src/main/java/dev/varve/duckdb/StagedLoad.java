package dev.varve.duckdb;

import dev.varve.warehouse.Column;
import dev.varve.warehouse.QueryResult;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.RowRejectedException;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Loads rows of text into a typed table. The appender casts nothing, so they go through a temporary table of text. */
final class StagedLoad {
    private static final String STAGE = "varve_load_stage";

    private final DuckDbSession session;

    StagedLoad(DuckDbSession session) {
        this.session = session;
    }

    /** Needs an open transaction, and returns the number of rows. */
    long into(RelationName table, List<String> columns, Iterator<? extends List<@Nullable String>> rows) {
        String target = session.dialect().render(table);
        String names = String.join(", ", columns);
        List<Column> types = session.describe("select " + names + " from " + target);
        StringJoiner stage = new StringJoiner(", ", "create or replace temporary table " + STAGE + " (", ")");
        for (int i = 0; i < columns.size(); i++) {
            stage.add("c" + i + " varchar");
        }
        session.execute(stage.toString());
        session.write(RelationName.of(null, null, STAGE), rows, (row, out) -> row.forEach(out::text));
        checkCasts(types);
        long count = session.execute("insert into " + target + " (" + names + ") select * from " + STAGE)
                .rowCount();
        session.execute("drop table " + STAGE);
        return count;
    }

    /** A failed cast in the insert would not say which row it was. */
    private void checkCasts(List<Column> columns) {
        StringJoiner reason = new StringJoiner(" ", "case ", " end");
        for (int i = 0; i < columns.size(); i++) {
            Column column = columns.get(i);
            reason.add("when c" + i + " is not null and try_cast(c" + i + " as " + column.typeName()
                    + ") is null then '''' || c" + i + " || "
                    + session.dialect()
                            .literal("' in column " + column.name() + " is not a valid " + column.typeName()));
        }
        QueryResult rejected = session.query("select rowid - (select min(rowid) from " + STAGE + ") + 1, " + reason
                + " as reason from " + STAGE + " where reason is not null order by rowid limit 1");
        if (!rejected.rows().isEmpty()) {
            throw new RowRejectedException(
                    (Long) Objects.requireNonNull(rejected.scalar()),
                    String.valueOf(rejected.rows().get(0).get(1)),
                    null);
        }
    }
}
