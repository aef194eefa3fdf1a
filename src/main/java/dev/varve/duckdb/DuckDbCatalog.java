package dev.varve.duckdb;

import dev.varve.diagnostic.VarveException;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Obstacles;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.SchemaAccess;
import dev.varve.warehouse.SchemaName;
import dev.varve.warehouse.Session;
import dev.varve.warehouse.SqlType;
import dev.varve.warehouse.StandardColumn;
import dev.varve.warehouse.WarehouseErrorCode;
import dev.varve.warehouse.jdbc.JdbcCatalog;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads DuckDB's catalog functions. */
final class DuckDbCatalog extends JdbcCatalog {
    private static final String RELATIONS = """
            (select database_name, schema_name, table_name as name, 'TABLE' as kind, temporary
             from duckdb_tables()
             union all
             select database_name, schema_name, view_name, 'VIEW', temporary
             from duckdb_views() where not internal)""";

    DuckDbCatalog(Session session) {
        super(session);
    }

    @Override
    public List<String> schemas(@Nullable String database) {
        return readNames("select schema_name from duckdb_schemas() where " + inDatabase(database));
    }

    @Override
    public List<Relation> relations(Collection<SchemaName> schemas) {
        return readRelations(
                "select database_name, schema_name, name, kind from " + RELATIONS + " where " + inSchemas(schemas));
    }

    @Override
    public Optional<Relation> find(RelationName name) {
        return readRelations(
                        "select if(temporary, null, database_name), if(temporary, null, schema_name), name, kind from "
                                + RELATIONS + " where " + named(name, "name") + " order by temporary desc")
                .stream()
                .findFirst();
    }

    /** The catalog functions visit every relation of every database, so they serve only where describing fails. */
    @Override
    public List<Column> columns(RelationName name) {
        try {
            return describeSubject(
                    dialect().render(RelationName.of(name.database(), name.schema(), name.identifier())));
        } catch (VarveException missingOrBroken) {
            if (missingOrBroken.code() != WarehouseErrorCode.DATABASE_ERROR) {
                throw missingOrBroken;
            }
            return readColumns("select column_name, data_type from duckdb_columns() where " + named(name, "table_name")
                    + " order by column_index");
        }
    }

    /** The columns of a relation or of a query in parentheses. */
    List<Column> describeSubject(String subject) {
        return readColumns("describe " + subject);
    }

    @Override
    public List<StandardColumn> standardColumns(RelationName name) {
        List<StandardColumn> columns = new ArrayList<>();
        for (Column column : columns(name)) {
            Long precision = null;
            long scale = 0;
            if (column.type() instanceof SqlType.Decimal decimal) {
                precision = (long) decimal.precision();
                scale = decimal.scale();
            } else if (column.type() instanceof SqlType.Integral integral && integral.signed()) {
                precision = (long) integral.bits();
            } else if (column.type() instanceof SqlType.Floating floating) {
                precision = floating.bits() == 32 ? 24L : 53L;
            }
            columns.add(new StandardColumn(
                    column.name(), column.typeName(), null, precision, precision == null ? null : scale));
        }
        return columns;
    }

    @Override
    public List<String> tablesWithColumn(SchemaName schema, String column) {
        return readNames("select table_name from duckdb_columns() where " + inSchemas(List.of(schema)) + " and "
                + same("column_name", column) + " and table_oid in (select table_oid from duckdb_tables()) order by 1");
    }

    @Override
    public List<Relation> dependents(RelationName name) {
        return List.of();
    }

    @Override
    public Optional<String> rowIdColumn(RelationName table) {
        return Optional.of("rowid");
    }

    @Override
    public SchemaAccess schemaAccess(SchemaName schema) {
        return rows("select 1 from duckdb_schemas() where " + inSchemas(List.of(schema)))
                        .isEmpty()
                ? SchemaAccess.CREATABLE
                : SchemaAccess.WRITABLE;
    }

    /**
     * Any index keeps all of a table's columns as they are. Each comes back under a new name: committing a transaction
     * that dropped an index and made another of that name can crash the process.
     */
    @Override
    public Obstacles obstacles(RelationName table, List<String> retypedColumns) {
        Obstacles indexes = new Obstacles(new ArrayList<>(), new ArrayList<>());
        for (List<@Nullable Object> row :
                rows("select index_name, sql from duckdb_indexes() where " + named(table, "table_name"))) {
            indexes.removal().add("drop index " + dialect().render(table.withIdentifier(text(row, 0))));
            String sql = text(row, 1);
            String name = text(row, 0).replaceFirst("_r[0-9a-f]{8}$", "") + "_r"
                    + UUID.randomUUID().toString().substring(0, 8);
            indexes.restoration()
                    .add((sql.startsWith("CREATE UNIQUE") ? "create unique index " : "create index ")
                            + dialect().quote(name)
                            + sql.substring(sql.indexOf(" ON ")));
        }
        return indexes;
    }

    private String named(RelationName name, String nameColumn) {
        String place = name.schemaName()
                .map(schema -> inSchemas(List.of(schema)))
                .orElse("(database_name = 'temp' or (" + inDatabase(name.database())
                        + " and schema_name = current_schema()))");
        return place + " and " + same(nameColumn, name.identifier());
    }

    private String inSchemas(Collection<SchemaName> schemas) {
        Set<String> conditions = new LinkedHashSet<>();
        for (SchemaName schema : schemas) {
            conditions.add("(" + inDatabase(schema.database()) + " and " + same("schema_name", schema.schema()) + ")");
        }
        return conditions.isEmpty() ? "false" : "(" + String.join(" or ", conditions) + ")";
    }

    private String inDatabase(@Nullable String database) {
        return database == null ? "database_name = current_database()" : same("database_name", database);
    }

    private String same(String column, String identifier) {
        return "lower(" + column + ") = lower(" + dialect().literal(identifier) + ")";
    }
}
