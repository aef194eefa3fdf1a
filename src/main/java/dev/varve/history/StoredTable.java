package dev.varve.history;

import dev.varve.warehouse.Column;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.RelationKind;
import dev.varve.warehouse.RelationName;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A table as the catalog last described it.
 *
 * @param columns none where it does not exist
 */
record StoredTable(Workspace workspace, RelationName name, List<Column> columns) {
    static StoredTable read(Workspace workspace, RelationName name) {
        return new StoredTable(workspace, name, workspace.catalog().columns(name));
    }

    boolean exists() {
        return !columns.isEmpty();
    }

    String sql() {
        return workspace.render(name);
    }

    /** What follows the select items of {@link #readAs}. A table that does not exist has no rows. */
    String from() {
        return exists() ? " from " + sql() : " where false";
    }

    void requireTable() {
        RelationKind kind = workspace.catalog().find(name).map(Relation::kind).orElse(RelationKind.TABLE);
        if (kind != RelationKind.TABLE) {
            throw HistoryErrorCode.SNAPSHOT_WRONG_TABLE.refusal(
                    name + " is a " + kind.keyword() + ", and a snapshot needs a table.",
                    "Drop it, or give the snapshot another alias or schema.");
        }
    }

    Optional<Column> column(Column like) {
        return Sql.named(workspace.dialect(), columns, like.name());
    }

    /** Select items that read the table as if it had the wanted columns and types. */
    List<String> readAs(List<Column> wanted) {
        List<String> items = new ArrayList<>();
        for (Column column : wanted) {
            String quoted = workspace.quote(column);
            Optional<Column> stored = column(column);
            items.add(stored.map(own -> own.type().equals(column.type())
                            ? quoted
                            : workspace.dialect().converted(quoted, own.type(), column) + " as " + quoted)
                    .orElseGet(() -> Sql.cast("null", column) + " as " + quoted));
        }
        return items;
    }

    /**
     * Creates the table, or adds and widens columns, so that it can hold rows with the wanted columns. This must come
     * before any change to its rows: DuckDB cannot commit a table that was updated and then altered.
     */
    StoredTable holding(List<Column> wanted) {
        if (!exists()) {
            workspace.create(name, wanted.stream().map(this::definition).toList());
            return new StoredTable(workspace, name, wanted);
        }
        List<Column> result = new ArrayList<>(columns);
        List<Column> retyped = new ArrayList<>();
        List<Column> added = new ArrayList<>();
        for (Column column : wanted) {
            Optional<Column> stored = column(column);
            if (stored.isEmpty()) {
                added.add(column);
                result.add(column);
            } else if (!stored.get().type().holds(column.type()) && widens(stored.get(), column)) {
                retyped.add(Shape.renamed(column, stored.get().name()));
                result.set(result.indexOf(stored.get()), column);
            }
        }
        if (!retyped.isEmpty()) {
            workspace.retype(this, retyped);
        }
        // These come last, since only a new type may be refused.
        added.forEach(column -> workspace.addColumn(this, column));
        return new StoredTable(workspace, name, result);
    }

    /** A side table follows its snapshot's table even where that was altered by hand to text. */
    private static boolean widens(Column stored, Column wanted) {
        return wanted.type().holds(stored.type()) || Reshaping.holdsAnything(wanted);
    }

    /** The clause of {@code alter table} that gives a column this type. */
    String retyping(Column column) {
        return "alter column " + workspace.quote(column) + " type " + column.typeName();
    }

    List<String> renamings(Map<Column, String> names) {
        return names.entrySet().stream()
                .map(entry -> "rename column " + workspace.quote(entry.getKey()) + " to " + entry.getValue())
                .toList();
    }

    String definition(Column column) {
        return workspace.quote(column) + " " + column.typeName();
    }
}
