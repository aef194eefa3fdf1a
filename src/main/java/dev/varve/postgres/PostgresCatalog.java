package dev.varve.postgres;

import dev.varve.warehouse.Ability;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Obstacles;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.SchemaAccess;
import dev.varve.warehouse.SchemaName;
import dev.varve.warehouse.Session;
import dev.varve.warehouse.StandardColumn;
import dev.varve.warehouse.jdbc.JdbcCatalog;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.postgresql.core.Field;

/** Reads {@code pg_catalog}, which unlike {@code information_schema} knows materialized views. */
final class PostgresCatalog extends JdbcCatalog {
    private static final String RELATIONS = " from pg_class c join pg_namespace n on n.oid = c.relnamespace";
    private static final String IS_RELATION = "c.relkind in ('r', 'p', 'f', 'v', 'm')";
    private static final String IS_COLUMN = "a.attnum > 0 and not a.attisdropped";

    private final String database;

    PostgresCatalog(Session session, String database) {
        super(session);
        this.database = database;
    }

    @Override
    public List<String> schemas(@Nullable String database) {
        checkDatabase(database);
        return readNames("select nspname from pg_namespace order by 1");
    }

    @Override
    public List<Relation> relations(Collection<SchemaName> schemas) {
        return relationsWhere(inSchemas(schemas));
    }

    @Override
    public Optional<Relation> find(RelationName name) {
        return relationsWhere("c.oid = " + id(name)).stream().findFirst();
    }

    private List<Relation> relationsWhere(String condition) {
        return readRelations(
                "select case when c.relpersistence <> 't' then " + dialect().literal(database) + " end,"
                        + " case when c.relpersistence <> 't' then n.nspname end, c.relname,"
                        + " case c.relkind when 'v' then 'VIEW' when 'm' then 'MATERIALIZED_VIEW' else 'TABLE' end"
                        + RELATIONS + " where " + IS_RELATION + " and " + condition + " order by 2, 3");
    }

    @Override
    public List<Column> columns(RelationName name) {
        return readColumns("select attname, format_type(atttypid, atttypmod) from pg_attribute a where attrelid = "
                + id(name) + " and " + IS_COLUMN + " order by attnum");
    }

    /** Names the types of a result's fields. */
    List<Column> columnsOf(List<Field> fields) {
        StringJoiner values = new StringJoiner(", ", "values ", "");
        for (Field field : fields) {
            values.add("(" + dialect().literal(field.getColumnLabel()) + ", format_type("
                    + Integer.toUnsignedString(field.getOID()) + ", " + field.getMod() + "))");
        }
        return fields.isEmpty() ? List.of() : readColumns(values.toString());
    }

    @Override
    public List<StandardColumn> standardColumns(RelationName name) {
        String sql = """
                select a.attname,
                       case when b.typelem <> 0 and b.typlen = -1 then 'ARRAY'
                            when b.typnamespace = 'pg_catalog'::regnamespace then format_type(b.oid, null)
                            else 'USER-DEFINED' end,
                       information_schema._pg_char_max_length(b.oid, modifier),
                       information_schema._pg_numeric_precision(b.oid, modifier),
                       information_schema._pg_numeric_scale(b.oid, modifier)
                from pg_attribute a
                join pg_type t on t.oid = a.atttypid
                join pg_type b on b.oid = case when t.typtype = 'd' then t.typbasetype else t.oid end,
                lateral (select case when t.typtype = 'd' then t.typtypmod else a.atttypmod end as modifier) m
                """;
        List<StandardColumn> columns = new ArrayList<>();
        for (List<@Nullable Object> row :
                rows(sql + "where a.attrelid = " + id(name) + " and " + IS_COLUMN + " order by a.attnum")) {
            columns.add(new StandardColumn(
                    text(row, 0), text(row, 1), (Long) row.get(2), (Long) row.get(3), (Long) row.get(4)));
        }
        return columns;
    }

    @Override
    public List<String> tablesWithColumn(SchemaName schema, String column) {
        return readNames("select distinct c.relname" + RELATIONS
                + " join pg_attribute a on a.attrelid = c.oid where c.relkind in ('r', 'p') and "
                + inSchemas(List.of(schema)) + " and lower(a.attname) = lower("
                + dialect().literal(column) + ") order by 1");
    }

    @Override
    public List<Relation> dependents(RelationName name) {
        // Most tables have none, and planning the whole search takes longer than rebuilding a small one.
        if (rows("select 1 from pg_depend where refclassid = 'pg_class'::regclass and refobjid = " + id(name)
                        + " and classid = 'pg_rewrite'::regclass limit 1")
                .isEmpty()) {
            return List.of();
        }
        return relationsWhere("c.oid <> " + id(name) + " and c.oid = any (array(with recursive bound(id) as (select "
                + id(name) + " union"
                + " select (select ev_class from pg_rewrite r where r.oid = d.objid and rulename = '_RETURN') from bound"
                + " join pg_depend d on d.refclassid = 'pg_class'::regclass and d.refobjid = bound.id"
                + " and d.classid = 'pg_rewrite'::regclass) select id from bound))");
    }

    /** The rows of different partitions, or of a parent and its children, can have the same {@code ctid}. */
    @Override
    public Optional<String> rowIdColumn(RelationName table) {
        return readNames(
                        "select 'ctid' from pg_class where relkind = 'r' and not relhassubclass and oid = " + id(table))
                .stream()
                .findFirst();
    }

    @Override
    public SchemaAccess schemaAccess(SchemaName schema) {
        return SchemaAccess.valueOf(readNames(
                        "select coalesce((select case when has_schema_privilege(n.oid, 'usage')"
                                + " and has_schema_privilege(n.oid, 'create') then 'WRITABLE' else 'DENIED' end"
                                + " from pg_namespace n where " + inSchemas(List.of(schema)) + "),"
                                + " case when has_database_privilege(current_database(), 'create') then 'CREATABLE' else 'DENIED' end)")
                .get(0));
    }

    @Override
    public Obstacles obstacles(RelationName table, List<String> retypedColumns) {
        if (retypedColumns.isEmpty()) {
            return new Obstacles(List.of(), List.of());
        }
        BoundViews views = new BoundViews(
                id(table),
                String.join(
                        ", ", retypedColumns.stream().map(dialect()::literal).toList()));
        return new Obstacles(readNames(views.removal()), readNames(views.restoration()));
    }

    /** SQL for a relation's id, which is null where it does not exist. */
    private String id(RelationName name) {
        checkDatabase(name.database());
        String identifier = key(name.identifier(), name.quoting().identifier());
        if (name.schema() == null) {
            return "to_regclass(quote_ident(" + identifier + "))::oid";
        }
        // Not to_regclass, which fails on a schema that the role may not use.
        return "(select c.oid" + RELATIONS + " where c.relname = " + identifier + " and n.nspname = "
                + key(name.schema(), name.quoting().schema()) + ")";
    }

    private String inSchemas(Collection<SchemaName> schemas) {
        Set<String> names = new LinkedHashSet<>();
        for (SchemaName schema : schemas) {
            checkDatabase(schema.database());
            names.add(key(schema.schema(), schema.quoting().schema()));
        }
        return names.isEmpty() ? "false" : "n.nspname in (" + String.join(", ", names) + ")";
    }

    private void checkDatabase(@Nullable String other) {
        if (other != null && !other.equalsIgnoreCase(database)) {
            dialect()
                    .require(
                            Ability.CROSS_DATABASE,
                            "reading the database '" + other + "' from a connection to '" + database + "'");
        }
    }
}
