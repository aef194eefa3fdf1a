package dev.varve.warehouse;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads what a database holds, as its session sees it. Nothing is cached. */
public interface Catalog {
    /** The names of the schemas in a database, or in the session's own where it is null. */
    List<String> schemas(@Nullable String database);

    /** The tables and views of all these schemas, in one read. Their names are as stored, and quoted. */
    List<Relation> relations(Collection<SchemaName> schemas);

    /** A name without a schema finds a temporary table too. */
    Optional<Relation> find(RelationName name);

    /** The columns in order, or none where the relation does not exist. */
    List<Column> columns(RelationName name);

    /** The same columns in the terms of {@code information_schema.columns}, which templates expect. */
    List<StandardColumn> standardColumns(RelationName name);

    /** How a table is stored, such as {@code iceberg}, on a warehouse where tables differ in that. */
    default Optional<String> fileFormat(RelationName table) {
        return Optional.empty();
    }

    /** The columns and expressions, such as {@code days(made_at)}, whose values pick a row's partition. */
    default List<String> partitioning(RelationName table) {
        return List.of();
    }

    /** The identifiers of a schema's tables that have a column of this name, in any letter case. */
    List<String> tablesWithColumn(SchemaName schema, String column);

    /** The views that dropping this relation would take with it. */
    List<Relation> dependents(RelationName name);

    SchemaAccess schemaAccess(SchemaName schema);

    /** The hidden column that picks one row out of a table until the row is changed, if the table has one. */
    Optional<String> rowIdColumn(RelationName table);

    /** What is in the way of altering a table's existing columns, where those named get another type. */
    Obstacles obstacles(RelationName table, List<String> retypedColumns);

    /** What names the present state of a table's rows, where the table keeps its past states. Each commit changes it. */
    default Optional<String> version(RelationName table) {
        return Optional.empty();
    }

    /** The {@link #version} before the table's last commit. */
    default Optional<String> previousVersion(RelationName table) {
        return Optional.empty();
    }
}
