package dev.varve.history;

import dev.varve.warehouse.Column;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.SqlType;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The columns of a snapshot table.
 *
 * @param payload those that came from a source, now or once
 * @param meta the meta columns that the table has, which are at least the id, the start and the end
 */
record Shape(List<Column> payload, Map<MetaColumn, Column> meta) {
    /** Sorts a table's columns, or refuses a table that is not this snapshot's. */
    static Shape of(Dialect dialect, String table, List<Column> columns, Rules rules) {
        Map<MetaColumn, Column> meta = new EnumMap<>(MetaColumn.class);
        for (MetaColumn role : MetaColumn.values()) {
            Sql.referredTo(dialect, columns, rules.name(role)).ifPresent(column -> meta.put(role, column));
        }
        List<String> missing = Stream.of(MetaColumn.ID, MetaColumn.VALID_FROM, MetaColumn.VALID_TO)
                .filter(role -> !meta.containsKey(role))
                .map(rules::name)
                .toList();
        if (!missing.isEmpty()) {
            throw HistoryErrorCode.SNAPSHOT_WRONG_TABLE.refusal(
                    "The table " + table + " lacks the meta columns " + String.join(", ", missing) + ".",
                    "If it is not this snapshot's table, give the snapshot another alias or schema. If it has these"
                            + " columns under other names, rename them.");
        }
        return new Shape(
                columns.stream().filter(column -> !meta.containsValue(column)).toList(), meta);
    }

    static Column textColumn(Dialect dialect, String name) {
        return column(dialect, name, new SqlType.Text(null, false));
    }

    static Column column(Dialect dialect, String name, SqlType type) {
        return new Column(name, dialect.typeName(type), type);
    }

    static Column renamed(Column column, String name) {
        return new Column(name, column.typeName(), column.type());
    }

    boolean has(MetaColumn role) {
        return meta.containsKey(role);
    }

    Column column(MetaColumn role) {
        return Objects.requireNonNull(meta.get(role));
    }

    Column start() {
        return column(MetaColumn.VALID_FROM);
    }

    Column end() {
        return column(MetaColumn.VALID_TO);
    }

    List<Column> columns() {
        List<Column> columns = new ArrayList<>(payload);
        columns.addAll(meta.values());
        return columns;
    }
}
