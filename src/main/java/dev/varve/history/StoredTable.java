package dev.varve.history;

import dev.varve.warehouse.Column;
import dev.varve.warehouse.Obstacles;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.RelationKind;
import dev.varve.warehouse.RelationName;
import java.util.ArrayList;
import java.util.List;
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
            items.add(
                    stored.isPresent() && stored.get().type().equals(column.type())
                            ? quoted
                            : Sql.cast(stored.isPresent() ? quoted : "null", column) + " as " + quoted);
        }
        return items;
    }

    /**
     * Creates the table, or adds and widens columns, so that it can hold rows with the wanted columns. This must come
     * before any change to its rows: DuckDB cannot commit a table that was updated and then altered.
     */
    StoredTable holding(List<Column> wanted) {
        if (!exists()) {
            List<String> definitions = wanted.stream().map(this::definition).toList();
            workspace.execute("create table " + sql() + " (" + Sql.list(definitions) + ")");
            return new StoredTable(workspace, name, wanted);
        }
        List<Column> result = new ArrayList<>(columns);
        List<String> retyped = new ArrayList<>();
        List<String> actions = new ArrayList<>();
        for (Column column : wanted) {
            Optional<Column> stored = column(column);
            if (stored.isEmpty()) {
                workspace.execute("alter table " + sql() + " add column " + definition(column));
                result.add(column);
            } else if (!stored.get().type().holds(column.type()) && widens(stored.get(), column)) {
                retyped.add(stored.get().name());
                actions.add("alter column " + workspace.quote(column) + " type " + column.typeName());
                result.set(result.indexOf(stored.get()), column);
            }
        }
        alter(actions, retyped);
        return new StoredTable(workspace, name, result);
    }

    /** Changes existing columns, with the views or indexes that would prevent it set aside meanwhile. */
    void alter(List<String> actions, List<String> retypedColumns) {
        if (!actions.isEmpty()) {
            Obstacles obstacles = workspace.catalog().obstacles(name, retypedColumns);
            obstacles.removal().forEach(workspace::execute);
            actions.forEach(action -> workspace.execute("alter table " + sql() + " " + action));
            obstacles.restoration().forEach(workspace::execute);
        }
    }

    /** A side table follows its snapshot's table even where that was altered by hand to text. */
    private static boolean widens(Column stored, Column wanted) {
        return wanted.type().holds(stored.type()) || Reshaping.holdsAnything(wanted);
    }

    String definition(Column column) {
        return workspace.quote(column) + " " + column.typeName();
    }
}
