package dev.varve.spark;

import dev.varve.diagnostic.VarveException;
import dev.varve.warehouse.Catalog;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Obstacles;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.RelationKind;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.SchemaAccess;
import dev.varve.warehouse.SchemaName;
import dev.varve.warehouse.Session;
import dev.varve.warehouse.SqlType;
import dev.varve.warehouse.StandardColumn;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads Spark's catalogs with {@code show} and {@code describe}, since it has no information schema. */
record SparkCatalog(Session session) implements Catalog {
    private static final SparkDialect DIALECT = SparkDialect.INSTANCE;

    private static final String DELTA_PROPERTY = "delta.minReaderVersion";
    private static final Pattern ABSENT = Pattern.compile(
            "TABLE_OR_VIEW_NOT_FOUND|SCHEMA_NOT_FOUND|CATALOG_NOT_FOUND|Namespace does not exist|No such namespace");

    private static final Pattern NO_VIEWS = Pattern.compile("(?i)does not support views|MISSING_CATALOG_ABILITY");

    /** Spark writes the names of a struct's fields bare, even those that it could not read back so. */
    private static final Pattern ODD_FIELD = Pattern.compile("(?<=[<,])(?!\\w+:)([^:<>,]+):");

    @Override
    public List<String> schemas(@Nullable String database) {
        String catalog = database == null || database.isEmpty() ? "" : " in " + DIALECT.quote(database);
        return rowsUnless(ABSENT, "show namespaces" + catalog).stream()
                .map(row -> text(row, 0).replaceFirst("^`(.*)`$", "$1"))
                .toList();
    }

    @Override
    public List<Relation> relations(Collection<SchemaName> schemas) {
        List<Relation> relations = new ArrayList<>();
        for (SchemaName schema : schemas) {
            // The session's catalog lists its views among the tables, and an Iceberg catalog does not.
            Map<String, RelationKind> kinds = new TreeMap<>();
            names(rowsUnless(ABSENT, "show tables in " + DIALECT.render(schema)))
                    .forEach(name -> kinds.put(name, RelationKind.TABLE));
            names(rowsUnless(Pattern.compile(ABSENT + "|" + NO_VIEWS), "show views in " + DIALECT.render(schema)))
                    .forEach(name -> kinds.put(name, RelationKind.VIEW));
            kinds.forEach((name, kind) ->
                    relations.add(new Relation(RelationName.of(schema.database(), schema.schema(), name), kind)));
        }
        return relations;
    }

    /** Each listing holds the session's temporary views too, which its third column marks. */
    private static List<String> names(List<List<@Nullable Object>> listing) {
        return listing.stream()
                .filter(row -> !text(row, 2).equals("true"))
                .map(row -> text(row, 1))
                .toList();
    }

    @Override
    public Optional<Relation> find(RelationName name) {
        SchemaName schema = name.schemaName().orElse(null);
        if (schema == null) {
            return columns(name).isEmpty() ? Optional.empty() : Optional.of(new Relation(name, RelationKind.VIEW));
        }
        return relations(List.of(schema)).stream()
                .filter(relation -> relation.name().identifier().equalsIgnoreCase(name.identifier()))
                .findFirst();
    }

    @Override
    public List<Column> columns(RelationName name) {
        return columnsOf(rowsUnless(ABSENT, "describe table " + DIALECT.render(name)));
    }

    /** The columns at the top of what {@code describe} gives, before any section on partitions or details. */
    static List<Column> columnsOf(List<List<@Nullable Object>> description) {
        return description.stream()
                .takeWhile(row -> !text(row, 1).isEmpty())
                .map(row -> column(text(row, 0), text(row, 1)))
                .toList();
    }

    private static Column column(String name, String described) {
        String typeName = ODD_FIELD
                .matcher(described)
                .replaceAll(field -> Matcher.quoteReplacement(DIALECT.quote(field.group(1)) + ":"));
        try {
            return new Column(name, typeName, DIALECT.parseType(typeName));
        } catch (VarveException unusual) {
            // Spark itself wrote this type, so it is one, if only of a kind that equals nothing else.
            return new Column(name, typeName, new SqlType.Named(typeName, List.of()));
        }
    }

    /** As in dbt-spark, a type's sizes stay in its name. */
    @Override
    public List<StandardColumn> standardColumns(RelationName name) {
        return columns(name).stream()
                .map(column -> new StandardColumn(column.name(), column.typeName(), null, null, null))
                .toList();
    }

    @Override
    public Optional<String> fileFormat(RelationName table) {
        return rowsUnless(ABSENT, "describe table extended " + DIALECT.render(table)).stream()
                .dropWhile(row -> !text(row, 0).equals("# Detailed Table Information"))
                .filter(row -> text(row, 0).equals("Provider"))
                .map(row -> text(row, 1).toLowerCase(Locale.ROOT))
                .findFirst();
    }

    /** Iceberg's snapshot id, which is {@code none} before the first commit, or Delta's version. */
    @Override
    public Optional<String> version(RelationName table) {
        Map<String, String> properties = properties(table);
        return properties.containsKey(DELTA_PROPERTY)
                ? firstValue("describe history " + DIALECT.render(table) + " limit 1")
                : Optional.ofNullable(properties.get("current-snapshot-id"));
    }

    @Override
    public Optional<String> previousVersion(RelationName table) {
        return version(table).map(current -> {
            if (properties(table).containsKey(DELTA_PROPERTY)) {
                return String.valueOf(Long.parseLong(current) - 1);
            }
            return firstValue(
                            "select coalesce(cast(parent_id as string), 'none') from %s.snapshots where cast(snapshot_id as string) = %s"
                                    .formatted(DIALECT.render(table), DIALECT.literal(current)))
                    .orElse("none");
        });
    }

    private Map<String, String> properties(RelationName table) {
        Map<String, String> properties = new TreeMap<>();
        rowsUnless(ABSENT, "show tblproperties " + DIALECT.render(table))
                .forEach(row -> properties.put(text(row, 0), text(row, 1)));
        return properties;
    }

    private Optional<String> firstValue(String sql) {
        return rowsUnless(ABSENT, sql).stream().map(row -> text(row, 0)).findFirst();
    }

    /** Bare columns are listed under one heading. With an expression among them, all are numbered under another. */
    @Override
    public List<String> partitioning(RelationName table) {
        return rowsUnless(ABSENT, "describe table " + DIALECT.render(table)).stream()
                .dropWhile(row ->
                        !text(row, 0).startsWith("# Partition") || !text(row, 1).isEmpty())
                .skip(1)
                .takeWhile(row -> !text(row, 1).isEmpty())
                .filter(row -> !text(row, 0).equals("# col_name"))
                .map(row -> text(row, text(row, 0).matches("Part \\d+") ? 1 : 0))
                .toList();
    }

    @Override
    public List<String> tablesWithColumn(SchemaName schema, String column) {
        return relations(List.of(schema)).stream()
                .filter(relation -> relation.kind() == RelationKind.TABLE
                        && columns(relation.name()).stream().map(Column::name).anyMatch(column::equalsIgnoreCase))
                .map(relation -> relation.name().identifier())
                .toList();
    }

    /** A view finds its tables by name each time that it is read. */
    @Override
    public List<Relation> dependents(RelationName name) {
        return List.of();
    }

    /** Spark cannot be asked about privileges, so only a write shows that one is lacking. */
    @Override
    public SchemaAccess schemaAccess(SchemaName schema) {
        return rowsUnless(ABSENT, "describe namespace " + DIALECT.render(schema))
                        .isEmpty()
                ? SchemaAccess.CREATABLE
                : SchemaAccess.WRITABLE;
    }

    @Override
    public Optional<String> rowIdColumn(RelationName table) {
        return Optional.empty();
    }

    @Override
    public Obstacles obstacles(RelationName table, List<String> retypedColumns) {
        return new Obstacles(List.of(), List.of());
    }

    /** No rows where the statement fails in one of the given ways. */
    private List<List<@Nullable Object>> rowsUnless(Pattern harmless, String sql) {
        try {
            return session.query(sql).rows();
        } catch (VarveException failure) {
            if (harmless.matcher(failure.diagnostic().message()).find()) {
                return List.of();
            }
            throw failure;
        }
    }

    private static String text(List<@Nullable Object> row, int index) {
        Object value = row.get(index);
        return value == null ? "" : value.toString();
    }
}
