package dev.varve.history;

import dev.varve.warehouse.Column;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.SqlType;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Works out the shape that a table needs to take a source's rows: columns are added and widened, never removed. */
final class Reshaping {
    private Reshaping() {}

    static Shape toHold(Workspace workspace, Shape stored, SourceQuery source, Rules rules) {
        Dialect dialect = workspace.dialect();
        List<Column> payload = new ArrayList<>(stored.payload());
        for (Column column : source.columns()) {
            Optional<Column> known = Sql.named(dialect, payload, column.name());
            if (known.isPresent()) {
                payload.set(payload.indexOf(known.get()), widened(dialect, known.get(), column));
            } else {
                payload.add(column);
            }
        }
        Map<MetaColumn, Column> meta = new EnumMap<>(stored.meta());
        if (!stored.has(MetaColumn.UPDATED_AT)) {
            meta.put(
                    MetaColumn.UPDATED_AT,
                    Shape.renamed(stored.start(), storedName(workspace, rules, MetaColumn.UPDATED_AT)));
        }
        if (rules.keepsFlag() && !stored.has(MetaColumn.IS_DELETED)) {
            meta.put(
                    MetaColumn.IS_DELETED,
                    Shape.textColumn(dialect, storedName(workspace, rules, MetaColumn.IS_DELETED)));
        }
        for (MetaColumn time : List.of(MetaColumn.UPDATED_AT, MetaColumn.VALID_FROM, MetaColumn.VALID_TO)) {
            meta.computeIfPresent(time, (role, column) -> widened(dialect, column, source.time()));
        }
        return new Shape(payload, meta);
    }

    /** The name that the database gives a meta column, whose configured name follows its rules of case. */
    static String storedName(Workspace workspace, Rules rules, MetaColumn role) {
        return workspace
                .session()
                .describe("select 1 as " + rules.name(role))
                .get(0)
                .name();
    }

    /** Where no type holds both, the stored one stays, and the source's values are checked against it. */
    private static Column widened(Dialect dialect, Column stored, Column incoming) {
        SqlType type = stored.type().widenedFor(incoming.type()).orElse(stored.type());
        if (type.equals(stored.type())) {
            return stored;
        }
        return new Column(
                stored.name(), type.equals(incoming.type()) ? incoming.typeName() : dialect.typeName(type), type);
    }

    static boolean holdsAnything(Column column) {
        return column.type().equals(new SqlType.Text(null, false));
    }
}
