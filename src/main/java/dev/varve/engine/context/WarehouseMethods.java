package dev.varve.engine.context;

import dev.varve.diagnostic.VarveException;
import dev.varve.engine.context.relation.ColumnObject;
import dev.varve.engine.context.relation.RelationObject;
import dev.varve.engine.context.table.TableObject;
import dev.varve.engine.database.AdapterResponse;
import dev.varve.engine.database.NodeSession;
import dev.varve.format.Plain;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.Tuple;
import dev.varve.jinja.Values;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.QueryResult;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.RelationKind;
import dev.varve.warehouse.StandardColumn;
import dev.varve.warehouse.WarehouseErrorCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The methods of {@code adapter} that reach the warehouse. */
final class WarehouseMethods {
    static final Set<String> NAMES = Set.of(
            "add_query",
            "already_exists",
            "assert_valid_snapshot_target_given_strategy",
            "cache_added",
            "cache_dropped",
            "cache_renamed",
            "check_schema_exists",
            "commit",
            "create_schema",
            "drop_relation",
            "drop_schema",
            "execute",
            "expand_target_column_types",
            "get_column_schema_from_query",
            "get_columns_in_relation",
            "get_columns_in_table",
            "get_missing_columns",
            "get_relation",
            "location_exists",
            "read_columns",
            "read_file_format",
            "read_partitioning",
            "read_relations",
            "read_schemas",
            "rename_relation",
            "truncate_relation",
            "valid_snapshot_target");

    private final RunScope scope;
    private final NodeSession session;
    private final Dialect dialect;
    private final RelationActions actions;

    WarehouseMethods(RunScope scope) {
        this.scope = scope;
        this.session = scope.session;
        this.dialect = session.dialect();
        this.actions = new RelationActions(scope);
    }

    /** What a method gives while the project is parsed: that nothing exists, in the shape of the real answer. */
    static @Nullable Object whileParsing(String method, TableObject emptyTable) {
        return switch (method) {
            case "execute" -> Tuple.of("", emptyTable);
            case "add_query" -> Tuple.of(null, null);
            case "already_exists", "check_schema_exists", "location_exists" -> false;
            case "read_columns", "read_relations", "read_schemas" -> emptyTable;
            case "cache_added", "cache_dropped", "cache_renamed" -> "";
            default -> method.contains("_column") && !method.startsWith("expand") ? new ArrayList<>() : null;
        };
    }

    @Nullable
    Object invoke(String method, Arguments arguments) {
        return switch (method) {
            case "execute" -> execute(arguments.bind(method, "sql", "auto_begin", "fetch", "limit"));
            case "add_query" -> addQuery(arguments.bind(method, "sql", "auto_begin", "bindings", "abridge_sql_log"));
            case "get_relation" -> {
                Parameters given = arguments.bind(method, "database", "schema", "identifier");
                yield find(given.get("database"), given.get("schema"), given.get("identifier"));
            }
            case "already_exists" -> {
                Parameters given = arguments.bind(method, "schema", "name");
                yield find(scope.shared.lookup("database"), given.get("schema"), given.get("name")) != null;
            }
            case "check_schema_exists" -> {
                Parameters given = arguments.bind(method, "database", "schema");
                yield actions.schemaExists(
                        named(given.get("database"), given.get("schema"), null).schemaName());
            }
            case "get_columns_in_relation" ->
                columns(arguments.bind(method, "relation").get("relation"));
            case "get_columns_in_table" -> {
                Parameters given = arguments.bind(method, "schema", "identifier");
                yield columns(named(scope.shared.lookup("database"), given.get("schema"), given.get("identifier")));
            }
            case "get_missing_columns" -> missingColumns(arguments.bind(method, "from_relation", "to_relation"));
            case "get_column_schema_from_query" ->
                describe(Values.str(arguments.bind(method, "sql").get("sql")));
            case "location_exists" ->
                isReadable(arguments.bind(method, "location").string("location"));
            case "read_columns" ->
                readColumns(relationLike(arguments.bind(method, "relation").get("relation")));
            case "read_schemas" ->
                readSchemas(arguments.bind(method, "database").optionalString("database"));
            case "read_file_format" ->
                session.raw()
                        .catalog()
                        .fileFormat(only(method, arguments).name())
                        .orElse(null);
            case "read_partitioning" ->
                new ArrayList<>(session.raw()
                        .catalog()
                        .partitioning(only(method, arguments).name()));
            case "read_relations" -> readRelations(only(method, arguments));
            case "cache_added", "cache_dropped", "cache_renamed" -> {
                note(method, arguments);
                yield "";
            }
            default -> {
                act(method, arguments);
                yield null;
            }
        };
    }

    private void act(String method, Arguments arguments) {
        switch (method) {
            case "commit" -> session.commit();
            case "create_schema" -> actions.createSchema(only(method, arguments).schemaName());
            case "drop_schema" -> actions.dropSchema(only(method, arguments).schemaName());
            case "drop_relation" -> actions.drop(only(method, arguments).relation());
            case "truncate_relation" -> actions.truncate(only(method, arguments));
            case "rename_relation" -> {
                Parameters given = arguments.bind(method, "from_relation", "to_relation");
                actions.rename(renamed(given), relation(given, "to_relation").name());
            }
            case "expand_target_column_types" -> {
                Parameters given = arguments.bind(method, "from_relation", "to_relation");
                actions.expandColumnTypes(relation(given, "from_relation"), relation(given, "to_relation"));
            }
            default -> checkSnapshotColumns(arguments.bind(method, "relation", "column_names", "strategy"));
        }
    }

    private void note(String method, Arguments arguments) {
        switch (method) {
            case "cache_added" -> {
                RelationObject added = only(method, arguments);
                session.relations()
                        .noteCreated(new Relation(added.name(), added.kind().orElse(RelationKind.TABLE)));
            }
            case "cache_dropped" ->
                session.relations().noteDropping(only(method, arguments).name());
            default -> {
                Parameters given = arguments.bind(method, "from_relation", "to_relation");
                session.relations()
                        .noteRenamed(
                                renamed(given), relation(given, "to_relation").name());
            }
        }
    }

    /** Templates often rename a relation whose type they never gave. */
    private Relation renamed(Parameters given) {
        RelationObject from = relation(given, "from_relation");
        RelationKind kind = from.kind()
                .or(() -> relation(given, "to_relation").kind())
                .or(() -> actions.get(from.name()).map(Relation::kind))
                .orElse(RelationKind.TABLE);
        return new Relation(from.name(), kind);
    }

    private Tuple execute(Parameters given) {
        String sql = Values.str(given.get("sql"));
        boolean autoBegin = given.flag("auto_begin", false);
        if (!given.flag("fetch", false)) {
            return Tuple.of(new ResponseObject(session.execute(sql, autoBegin)), scope.results.emptyTable());
        }
        long limit = given.integer("limit", 0);
        QueryResult result = session.query(sql, autoBegin, limit > 0 ? limit : Long.MAX_VALUE);
        return Tuple.of(
                new ResponseObject(AdapterResponse.of(result.status())), table(result.columnNames(), result.rows()));
    }

    /** In dbt the pair is a connection and a cursor, neither of which templates have any use for. */
    private Tuple addQuery(Parameters given) {
        String sql = Values.str(given.get("sql"));
        Object bindings = given.get("bindings", null);
        session.execute(
                bindings == null ? sql : Bindings.fill(sql, Values.list(bindings), dialect),
                given.flag("auto_begin", true));
        return Tuple.of(null, null);
    }

    private @Nullable RelationObject find(
            @Nullable Object database, @Nullable Object schema, @Nullable Object identifier) {
        // Packages ask this to learn whether a source can be read, and one that is out of reach cannot.
        if (!Values.isTrue(schema) || !Values.isTrue(identifier) || !scope.shared.reaches(part(database))) {
            return null;
        }
        return actions.get(named(database, schema, identifier).name())
                .map(found -> RelationObject.of(dialect, found))
                .orElse(null);
    }

    private RelationObject named(@Nullable Object database, @Nullable Object schema, @Nullable Object identifier) {
        return scope.shared.relations().create(part(database), part(schema), part(identifier));
    }

    private static @Nullable String part(@Nullable Object value) {
        return Values.isTrue(value) ? Values.str(value) : null;
    }

    private List<ColumnObject> columns(@Nullable Object relation) {
        return actions.columns(relationLike(relation));
    }

    /** dbt only reads three attributes, so packages pass anything that has them, such as a source from the graph. */
    private RelationObject relationLike(@Nullable Object value) {
        if (value instanceof RelationObject relation) {
            return relation;
        }
        Map<String, Object> parts = Plain.map(value);
        return named(parts.get("database"), parts.get("schema"), parts.get("identifier"));
    }

    private List<ColumnObject> missingColumns(Parameters given) {
        List<ColumnObject> missing = actions.columns(relation(given, "from_relation"));
        for (ColumnObject present : actions.columns(relation(given, "to_relation"))) {
            missing.removeIf(column -> column.name().equals(present.name()));
        }
        return missing;
    }

    private List<ColumnObject> describe(String select) {
        List<ColumnObject> columns = new ArrayList<>();
        for (Column column : session.raw().describe(select)) {
            columns.addAll(ColumnObject.of(dialect, column).flatten());
        }
        return columns;
    }

    /** It asks outside the node's own calls, so that a missing file does not roll the node's work back. */
    private boolean isReadable(String location) {
        try {
            session.raw().describe("select * from " + dialect.literal(location));
            return true;
        } catch (VarveException failure) {
            if (failure.code() != WarehouseErrorCode.DATABASE_ERROR) {
                throw failure;
            }
            return false;
        }
    }

    private TableObject readColumns(RelationObject relation) {
        List<Tuple> rows = new ArrayList<>();
        for (ColumnObject object : actions.readColumns(relation)) {
            StandardColumn column = object.column();
            rows.add(Tuple.of(
                    column.name(),
                    column.dataType(),
                    column.characterLength(),
                    column.numericPrecision(),
                    column.numericScale()));
        }
        return table(
                List.of("column_name", "data_type", "character_maximum_length", "numeric_precision", "numeric_scale"),
                rows);
    }

    private TableObject readSchemas(@Nullable String database) {
        List<String> names = session.raw().catalog().schemas(database == null ? null : database.replace("\"", ""));
        return table(List.of("schema_name"), names.stream().map(List::of).toList());
    }

    private TableObject readRelations(RelationObject schema) {
        List<Tuple> rows = new ArrayList<>();
        for (Relation found : session.raw().catalog().relations(List.of(schema.schemaName()))) {
            var name = found.name();
            rows.add(Tuple.of(
                    name.database(),
                    name.identifier(),
                    name.schema(),
                    found.kind().label()));
        }
        return table(List.of("database", "name", "schema", "type"), rows);
    }

    private void checkSnapshotColumns(Parameters given) {
        RelationObject table = relation(given, "relation");
        Map<String, Object> renamed = Plain.map(given.get("column_names", null));
        List<String> missing = new ArrayList<>(List.of("dbt_scd_id", "dbt_valid_from", "dbt_valid_to"));
        if ("new_record".equals(Plain.map(given.get("strategy", null)).get("hard_deletes"))) {
            missing.add("dbt_is_deleted");
        }
        missing.replaceAll(name -> Objects.toString(renamed.get(name), name));
        for (ColumnObject column : actions.columns(table)) {
            missing.removeIf(column.name()::equalsIgnoreCase);
        }
        if (!missing.isEmpty()) {
            throw ContextErrorCode.INVALID_VALUE.error(
                    table.render() + " is not a snapshot table, since it lacks " + String.join(", ", missing), null);
        }
    }

    private TableObject table(List<String> names, List<? extends List<?>> rows) {
        return new TableObject(names, rows, scope.shared.tableOutput());
    }

    private static RelationObject only(String method, Arguments arguments) {
        return relation(arguments.bind(method, "relation"), "relation");
    }

    private static RelationObject relation(Parameters given, String name) {
        return given.get(name, RelationObject.class, "a relation");
    }
}
