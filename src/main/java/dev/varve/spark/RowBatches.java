package dev.varve.spark;

import dev.varve.format.Json;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.RowRejectedException;
import dev.varve.warehouse.SqlType;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Iterator;
import java.util.List;
import java.util.StringJoiner;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Sends rows to Spark, which has no bulk load. Each batch travels as one literal of JSON in Base64: Spark plans that
 * at once however many rows it holds, and no setting of its parser can change a character of it.
 */
record RowBatches(SparkSession session) {
    private static final int BATCH_CHARACTERS = 2 << 20;

    /** Rows that the session holds, and the query that gives them. */
    record Held(String select, long count) {}

    /** Keeps the rows in temporary views, so that one statement can store them all. Fails on a value that does not fit. */
    Held hold(List<Column> columns, Iterator<? extends List<@Nullable String>> rows) {
        String prefix = "varve_rows_" + UUID.randomUUID().toString().replace("-", "") + "_";
        StringJoiner union = new StringJoiner(" union all ", "(", ")");
        long count = 0;
        do {
            String view = prefix + count;
            long size = send("create temporary view " + view + " as select * from ", rows);
            checkValues(view, columns, count);
            union.add("select cells from " + view);
            count += size;
        } while (rows.hasNext());
        return new Held(typed(columns) + union, count);
    }

    /** Stores the rows with a commit for each batch. */
    void append(RelationName table, List<Column> columns, Iterator<? extends List<@Nullable String>> rows) {
        while (rows.hasNext()) {
            send("insert into " + session.dialect().render(table) + " " + typed(columns), rows);
        }
    }

    /** Runs a statement that ends in the next batch, as a relation of each row's {@code place} and {@code cells}. */
    private long send(String statement, Iterator<? extends List<@Nullable String>> rows) {
        StringJoiner json = new StringJoiner(",", "[", "]");
        long size = 0;
        for (; rows.hasNext() && json.length() < BATCH_CHARACTERS; size++) {
            json.add(Json.text(rows.next()));
        }
        String encoded = Base64.getEncoder().encodeToString(json.toString().getBytes(StandardCharsets.UTF_8));
        session.executeAbridged(statement + batch(encoded), statement + batch("<" + size + " rows>"));
        return size;
    }

    private static String batch(String encoded) {
        return "(select posexplode(from_json(cast(unbase64('" + encoded
                + "') as string), 'array<array<string>>', map('mode', 'FAILFAST'))) as (place, cells))";
    }

    private String typed(List<Column> columns) {
        StringJoiner select = new StringJoiner(", ", "select ", " from ");
        for (int i = 0; i < columns.size(); i++) {
            select.add(value(i, columns.get(i)) + " as "
                    + session.dialect().quote(columns.get(i).name()));
        }
        return select.toString();
    }

    /** Null where the text is no value of the type. No cast reads a nested value, so one is written as JSON. */
    private String value(int index, Column column) {
        String cell = "cells[" + index + "]";
        SqlType type = column.type();
        if (type instanceof SqlType.Array || type instanceof SqlType.Struct || type instanceof SqlType.Mapping) {
            return "from_json(" + cell + ", " + session.dialect().literal(column.typeName())
                    + ", map('mode', 'FAILFAST'))";
        }
        return type instanceof SqlType.Text ? cell : "try_cast(" + cell + " as " + column.typeName() + ")";
    }

    /** Spark's casts would turn a bad value into null, or fail without saying which row holds it. */
    private void checkValues(String view, List<Column> columns, long rowsBefore) {
        List<String> faults = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++) {
            Column column = columns.get(i);
            String cell = "cells[" + i + "]";
            if (!(column.type() instanceof SqlType.Text text)) {
                faults.add("when " + cell + " is not null and "
                        + value(i, column).replace("FAILFAST", "PERMISSIVE") + " is null then " + i);
            } else if (text.length() != null) {
                faults.add("when length(rtrim(" + cell + ")) > " + text.length() + " then " + i);
            }
        }
        if (faults.isEmpty()) {
            return;
        }
        for (List<@Nullable Object> fault : session.query("select place, bad, cells[bad] from (select *, case "
                        + String.join(" ", faults) + " end as bad from " + view + ") where bad is not null limit 1")
                .rows()) {
            Column column = columns.get(Integer.parseInt(String.valueOf(fault.get(1))));
            throw new RowRejectedException(
                    rowsBefore + Long.parseLong(String.valueOf(fault.get(0))) + 1,
                    "'" + fault.get(2) + "' is no " + column.typeName() + ", which the column " + column.name()
                            + " needs.",
                    null);
        }
    }
}
