package dev.varve.warehouse.jdbc;

import dev.varve.warehouse.ConstraintKind;
import dev.varve.warehouse.Constraints;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import dev.varve.warehouse.StoredConstraint;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Constraints that are read with SQL, from a query whose rows have the same shape on every warehouse. */
public abstract class JdbcConstraints implements Constraints {
    protected final Session session;

    protected JdbcConstraints(Session session) {
        this.session = session;
    }

    /**
     * Rows of database, schema and table; the name of a {@link ConstraintKind}; the constraint's name, list of columns
     * and definition; and a foreign key's schema, table and list of columns.
     */
    protected final List<StoredConstraint> read(String sql) {
        List<StoredConstraint> constraints = new ArrayList<>();
        for (List<@Nullable Object> row : session.query(sql).rows()) {
            String database = (String) row.get(0);
            constraints.add(new StoredConstraint(
                    RelationName.of(database, (String) row.get(1), String.valueOf(row.get(2))),
                    ConstraintKind.valueOf(String.valueOf(row.get(3))),
                    String.valueOf(row.get(4)),
                    names(row.get(5)),
                    String.valueOf(row.get(6)),
                    row.get(8) instanceof String parent ? RelationName.of(database, (String) row.get(7), parent) : null,
                    names(row.get(9))));
        }
        return constraints;
    }

    protected final String notNullStatement(RelationName table, String column) {
        return "alter table " + session.dialect().render(table) + " alter column "
                + session.dialect().quote(column) + " set not null";
    }

    private static List<String> names(@Nullable Object list) {
        return list instanceof List<?> names
                ? names.stream().map(String::valueOf).toList()
                : List.of();
    }
}
