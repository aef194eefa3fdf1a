package dev.varve.warehouse.jdbc;

import dev.varve.diagnostic.VarveException;
import dev.varve.warehouse.Catalog;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.RelationKind;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import dev.varve.warehouse.SqlType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A catalog that is read with SQL, from queries whose rows have the same shape on every warehouse. */
public abstract class JdbcCatalog implements Catalog {
    private final Session session;

    protected JdbcCatalog(Session session) {
        this.session = session;
    }

    protected final Dialect dialect() {
        return session.dialect();
    }

    /** Rows of one name. */
    protected final List<String> readNames(String sql) {
        List<String> names = new ArrayList<>();
        for (List<@Nullable Object> row : rows(sql)) {
            names.add(text(row, 0));
        }
        return names;
    }

    /** Rows of database, schema, name and the name of a {@link RelationKind}. */
    protected final List<Relation> readRelations(String sql) {
        List<Relation> relations = new ArrayList<>();
        for (List<@Nullable Object> row : rows(sql)) {
            relations.add(new Relation(name(row), RelationKind.valueOf(text(row, 3))));
        }
        return relations;
    }

    /** Rows that start with a column's name and type. */
    protected final List<Column> readColumns(String sql) {
        List<Column> columns = new ArrayList<>();
        for (List<@Nullable Object> row : rows(sql)) {
            columns.add(column(text(row, 0), text(row, 1)));
        }
        return columns;
    }

    private Column column(String name, String typeName) {
        try {
            return new Column(name, typeName, dialect().parseType(typeName));
        } catch (VarveException unusual) {
            // The database itself wrote this type, so it is one, if only of a kind that equals nothing else.
            return new Column(name, typeName, new SqlType.Named(typeName, List.of()));
        }
    }

    protected final List<List<@Nullable Object>> rows(String sql) {
        return session.query(sql).rows();
    }

    private static RelationName name(List<@Nullable Object> row) {
        return RelationName.of((String) row.get(0), (String) row.get(1), text(row, 2));
    }

    protected static String text(List<@Nullable Object> row, int index) {
        return String.valueOf(row.get(index));
    }

    /** An identifier as a literal, in the form in which the warehouse compares it. */
    protected final String key(String identifier, boolean quoted) {
        return dialect().literal(dialect().identifierKey(identifier, quoted));
    }
}
