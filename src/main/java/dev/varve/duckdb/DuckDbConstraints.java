package dev.varve.duckdb;

import dev.varve.warehouse.ConstraintKind;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import dev.varve.warehouse.StoredConstraint;
import dev.varve.warehouse.jdbc.JdbcConstraints;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * DuckDB cannot alter a table's constraints, nor drop a table that a foreign key refers to. So a change makes the
 * table again from its own DDL and rows, along with every table that refers to it, in the caller's transaction.
 */
final class DuckDbConstraints extends JdbcConstraints {
    private static final String CONSTRAINTS = """
            select database_name, schema_name, table_name, replace(constraint_type, ' ', '_'), constraint_name,
                   constraint_column_names, constraint_text, schema_name, referenced_table, referenced_column_names
            from duckdb_constraints() where\s""";

    DuckDbConstraints(Session session) {
        super(session);
    }

    @Override
    public List<StoredConstraint> of(RelationName table) {
        return requoted(read(CONSTRAINTS + is(table)));
    }

    @Override
    public List<StoredConstraint> foreignKeys() {
        return requoted(read(CONSTRAINTS + "constraint_type = 'FOREIGN KEY'"));
    }

    @Override
    public void add(RelationName table, String definition) {
        remake(table, draft -> draft.constraints().add(definition));
    }

    @Override
    public void addNotNull(RelationName table, String column) {
        remake(table, draft -> draft.beforeRows().add(notNullStatement(table, column)));
    }

    @Override
    public void dropForeignKey(StoredConstraint key) {
        remake(key.table(), draft -> draft.constraints().remove(key.definition()));
    }

    /** DuckDB does not keep the names of constraints. */
    @Override
    public void releaseNames(RelationName table) {}

    /** What it takes to make a table again. {@code columns} is its DDL between the parentheses, without foreign keys. */
    private record Draft(
            RelationName table,
            String columns,
            List<String> constraints,
            List<String> beforeRows,
            List<String> afterRows) {}

    private void remake(RelationName table, Consumer<Draft> change) {
        Set<RelationName> childrenFirst = new LinkedHashSet<>();
        addWithChildren(session.catalog().find(table).orElseThrow().name(), foreignKeys(), childrenFirst);
        List<Draft> drafts = childrenFirst.stream().map(this::draft).toList();
        change.accept(drafts.get(drafts.size() - 1));

        Dialect dialect = session.dialect();
        for (int i = 0; i < drafts.size(); i++) {
            String name = dialect.render(drafts.get(i).table());
            session.execute("create temporary table varve_remade_" + i + " as from " + name + "; drop table " + name);
        }
        for (int i = drafts.size() - 1; i >= 0; i--) {
            Draft draft = drafts.get(i);
            String name = dialect.render(draft.table());
            String constraints =
                    draft.constraints().stream().map(each -> ",\n" + each).collect(Collectors.joining());
            session.execute("create table " + name + " (" + draft.columns() + constraints + "\n)");
            draft.beforeRows().forEach(session::execute);
            session.execute("insert into " + name + " from varve_remade_" + i + "; drop table varve_remade_" + i);
            draft.afterRows().forEach(session::execute);
        }
    }

    private static void addWithChildren(
            RelationName table, List<StoredConstraint> keys, Set<RelationName> childrenFirst) {
        for (StoredConstraint key : keys) {
            if (refersTo(key, table) && !key.table().equals(table)) {
                addWithChildren(key.table(), keys, childrenFirst);
            }
        }
        childrenFirst.add(table);
    }

    /** A key holds its parent's name in the letter case that it was written in. */
    private static boolean refersTo(StoredConstraint key, RelationName table) {
        return key.table().schemaName().equals(table.schemaName())
                && Objects.requireNonNull(key.parent()).identifier().equalsIgnoreCase(table.identifier());
    }

    private Draft draft(RelationName table) {
        Dialect dialect = session.dialect();
        List<@Nullable Object> stored = session.query("select sql, comment from duckdb_tables() where " + is(table))
                .rows()
                .get(0);
        String ddl = String.valueOf(stored.get(0));
        List<String> keys = new ArrayList<>();
        for (StoredConstraint constraint : read(CONSTRAINTS + is(table))) {
            if (constraint.kind() == ConstraintKind.FOREIGN_KEY) {
                ddl = ddl.replace(", " + constraint.definition(), "");
                keys.add(foreignKey(constraint));
            }
        }
        String name = dialect.render(table);
        List<String> afterRows = new ArrayList<>();
        session.query("select sql from duckdb_indexes() where " + is(table))
                .rows()
                .forEach(row -> afterRows.add(String.valueOf(row.get(0))));
        if (stored.get(1) != null) {
            afterRows.add("comment on table " + name + " is " + dialect.literal(stored.get(1)));
        }
        for (List<@Nullable Object> row : session.query(
                        "select column_name, comment from duckdb_columns() where comment is not null and " + is(table))
                .rows()) {
            afterRows.add("comment on column " + name + "." + dialect.quote(String.valueOf(row.get(0))) + " is "
                    + dialect.literal(row.get(1)));
        }
        String columns = ddl.replaceFirst("(?s)^(?:[^\"(]|\"[^\"]*\")*\\((.*)\\);$", "$1");
        return new Draft(table, columns, keys, new ArrayList<>(), afterRows);
    }

    /** DuckDB's own text of a foreign key does not quote the parent's name. */
    private List<StoredConstraint> requoted(List<StoredConstraint> constraints) {
        return constraints.stream()
                .map(each -> each.kind() != ConstraintKind.FOREIGN_KEY
                        ? each
                        : new StoredConstraint(
                                each.table(),
                                each.kind(),
                                each.name(),
                                each.columns(),
                                foreignKey(each),
                                each.parent(),
                                each.parentColumns()))
                .toList();
    }

    private String foreignKey(StoredConstraint key) {
        RelationName parent = Objects.requireNonNull(key.parent());
        return "foreign key (" + quoted(key.columns()) + ") references "
                + session.dialect().render(RelationName.of(null, parent.schema(), parent.identifier())) + " ("
                + quoted(key.parentColumns()) + ")";
    }

    private String quoted(List<String> columns) {
        return columns.stream().map(session.dialect()::quote).collect(Collectors.joining(", "));
    }

    private String is(RelationName table) {
        Dialect dialect = session.dialect();
        return "lower(database_name) = lower(coalesce(" + dialect.literal(table.database()) + ", current_database()))"
                + " and lower(schema_name) = lower(" + dialect.literal(table.schema()) + ")"
                + " and lower(table_name) = lower(" + dialect.literal(table.identifier()) + ")";
    }
}
