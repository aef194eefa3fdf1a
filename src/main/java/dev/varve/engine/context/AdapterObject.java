package dev.varve.engine.context;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.engine.context.relation.ColumnApi;
import dev.varve.engine.context.table.TableObject;
import dev.varve.format.Plain;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.Callable;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import dev.varve.warehouse.Ability;
import dev.varve.warehouse.Dialect;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code adapter}. It answers what needs no connection, and passes the rest to {@link WarehouseMethods}. */
final class AdapterObject implements HostObject {
    private static final Set<String> METHODS = withWarehouseMethods(
            "build_catalog_relation",
            "convert_datetimes_to_strs",
            "convert_type",
            "disable_transactions",
            "dispatch",
            "external_read_location",
            "external_root",
            "external_write_options",
            "get_binding_char",
            "get_catalog_integration",
            "get_hard_deletes_behavior",
            "get_incremental_strategy_macro",
            "get_partitions_metadata",
            "get_seed_file_path",
            "get_temp_relation_path",
            "is_ducklake",
            "is_motherduck",
            "parse_index",
            "quote",
            "quote_as_configured",
            "quote_seed_column",
            "render_raw_columns_constraints",
            "render_raw_model_constraints",
            "run_sql_for_tests",
            "standardize_grants_dict",
            "store_relation",
            "type",
            "valid_incremental_strategies",
            "verify_database",
            "warn_once");

    private final NodeScope scope;
    private final SharedContext shared;
    private final Dialect dialect;
    /** Null while the project is parsed. */
    private final @Nullable WarehouseMethods warehouse;

    AdapterObject(NodeScope scope, @Nullable WarehouseMethods warehouse) {
        this.scope = scope;
        this.shared = scope.shared;
        this.dialect = shared.dialect();
        this.warehouse = warehouse;
    }

    private static Set<String> withWarehouseMethods(String... own) {
        Set<String> methods = new HashSet<>(WarehouseMethods.NAMES);
        methods.addAll(List.of(own));
        return Set.copyOf(methods);
    }

    @Override
    public String typeName() {
        return "adapter";
    }

    @Override
    public Object attribute(String name) {
        return switch (name) {
            case "Relation" -> shared.relations();
            case "Column" -> new ColumnApi(dialect);
            case "config" -> RuntimeSettings.of(shared);
            case "behavior" -> new BehaviorFlags(shared.project().root());
            default -> Undefined.MISSING;
        };
    }

    @Override
    public Set<String> methods() {
        return METHODS;
    }

    @Override
    public @Nullable Object invoke(String method, Arguments arguments) {
        if (WarehouseMethods.NAMES.contains(method)) {
            return warehouse == null
                    ? WarehouseMethods.whileParsing(method, scope.results.emptyTable())
                    : warehouse.invoke(method, arguments);
        }
        return switch (method) {
            case "dispatch" -> {
                Parameters given = arguments.bind(method, "macro_name", "macro_namespace");
                yield scope.macros.dispatch(given.string("macro_name"), given.optionalString("macro_namespace"));
            }
            case "type" -> shared.project().profile().type();
            case "quote" ->
                dialect.quote(Values.str(arguments.bind(method, "identifier").get("identifier")));
            case "quote_as_configured" -> {
                Parameters given = arguments.bind(method, "identifier", "quote_key");
                yield quoteIf(shared.relations().quotes(given.string("quote_key")), given.get("identifier"));
            }
            case "quote_seed_column" -> {
                Parameters given = arguments.bind(method, "column", "quote_config");
                yield quoteIf(!Boolean.FALSE.equals(given.get("quote_config")), given.get("column"));
            }
            case "verify_database" ->
                verifyDatabase(arguments.bind(method, "database").string("database"));
            case "warn_once" -> {
                shared.warnOnce(Values.str(arguments.bind(method, "msg").get("msg")));
                yield "";
            }
            case "get_binding_char" -> Bindings.MARK;
            case "is_motherduck", "is_ducklake" -> false;
            case "disable_transactions" -> Values.isTrue(profileSetting(method, false));
            case "external_root" -> profileSetting(method, ".");
            case "build_catalog_relation" -> null;
            case "get_catalog_integration",
                    "get_partitions_metadata",
                    "get_temp_relation_path",
                    "run_sql_for_tests",
                    "store_relation" ->
                throw Diagnostic.of(StandardErrorCode.NOT_SUPPORTED, "Varve has no adapter." + method + "()")
                        .toException();
            default -> forMaterializations(method, arguments);
        };
    }

    private @Nullable Object forMaterializations(String method, Arguments arguments) {
        return switch (method) {
            case "valid_incremental_strategies" -> incrementalStrategies();
            case "get_incremental_strategy_macro" ->
                strategyMacro(
                        arguments.bind(method, "model_context", "strategy").string("strategy", "default"));
            case "get_hard_deletes_behavior" ->
                hardDeletes(arguments.bind(method, "config").get("config"));
            case "standardize_grants_dict" ->
                granteesByPrivilege(arguments.bind(method, "grants_table").get("grants_table"));
            case "render_raw_columns_constraints" ->
                new ConstraintClauses(scope)
                        .ofColumns(arguments.bind(method, "raw_columns").get("raw_columns"));
            case "render_raw_model_constraints" ->
                new ConstraintClauses(scope)
                        .ofModel(arguments.bind(method, "raw_constraints").get("raw_constraints"));
            case "parse_index" -> {
                Object index = arguments.bind(method, "raw_index").get("raw_index");
                yield index == null ? null : IndexObject.parse(index);
            }
            case "get_seed_file_path" -> {
                Map<String, Object> seed =
                        Plain.map(arguments.bind(method, "model").get("model"));
                yield Path.of(Values.str(seed.get("root_path")), Values.str(seed.get("original_file_path")))
                        .toString();
            }
            case "convert_type" -> dialect.inferredType(columnType(arguments.bind(method, "agate_table", "col_idx")));
            // Bound values become literals here, so times need no converting.
            case "convert_datetimes_to_strs" -> arguments.bind(method, "table").get("table");
            default -> {
                Parameters given = arguments.bind(method, "write_location", "rendered_options");
                ExternalFile file =
                        new ExternalFile(given.string("write_location"), Plain.map(given.get("rendered_options")));
                yield method.equals("external_write_options") ? file.writeOptions() : file.readLocation();
            }
        };
    }

    private String quoteIf(boolean quote, @Nullable Object name) {
        return quote ? dialect.quote(Values.str(name)) : Values.str(name);
    }

    private Object profileSetting(String key, Object fallback) {
        return shared.project().profile().settings().getOrDefault(key, fallback);
    }

    private String verifyDatabase(String database) {
        if (!shared.reaches(database)) {
            dialect.require(Ability.CROSS_DATABASE, "reading another database, such as " + database);
        }
        return "";
    }

    private List<String> incrementalStrategies() {
        if (dialect.supports(Ability.PARTITION_OVERWRITE)) {
            return new ArrayList<>(List.of("append", "merge", "insert_overwrite", "microbatch"));
        }
        List<String> strategies = new ArrayList<>(List.of("append", "delete+insert", "microbatch"));
        if (dialect.supports(Ability.MERGE)) {
            strategies.add(2, "merge");
        }
        return strategies;
    }

    private @Nullable Object strategyMacro(String strategy) {
        String name = "get_incremental_" + strategy.replace('+', '_') + "_sql";
        boolean lacking = List.of("merge", "insert_overwrite", "delete+insert").contains(strategy)
                && !incrementalStrategies().contains(strategy);
        if (!lacking && scope.context.lookup(name) instanceof Callable macro) {
            return macro;
        }
        throw ContextErrorCode.INVALID_VALUE.error(
                dialect.displayName() + " has no incremental strategy '" + strategy + "'",
                "Use one of " + String.join(", ", incrementalStrategies())
                        + (lacking ? "." : ", or define the macro " + name + "."));
    }

    private static Object hardDeletes(@Nullable Object config) {
        Object chosen = setting(config, "hard_deletes");
        return chosen != null
                ? chosen
                : Values.isTrue(setting(config, "invalidate_hard_deletes")) ? "invalidate" : "ignore";
    }

    /** The settings may be {@code config} or a dict. */
    private static @Nullable Object setting(@Nullable Object config, String key) {
        return config instanceof ConfigObject object
                ? object.invoke("get", Arguments.of(key))
                : Plain.map(config).get(key);
    }

    private static Map<String, List<String>> granteesByPrivilege(@Nullable Object grants) {
        Map<String, List<String>> grantees = new LinkedHashMap<>();
        for (Object row : Values.iterate(grants)) {
            grantees.computeIfAbsent(Values.str(Values.item(row, "privilege_type")), privilege -> new ArrayList<>())
                    .add(Values.str(Values.item(row, "grantee")));
        }
        return grantees;
    }

    private static String columnType(Parameters given) {
        TableObject table = given.get("agate_table", TableObject.class, "a table");
        long place = given.integer("col_idx");
        if (place < 0 || place >= table.columnNames().size()) {
            throw ContextErrorCode.INVALID_VALUE.error("The table has no column " + place, null);
        }
        int index = (int) place;
        return switch (table.columnType(index)) {
            case INTEGER -> "integer";
            case NUMBER -> table.rows().stream().anyMatch(row -> hasFraction(row.get(index))) ? "float8" : "integer";
            case BOOLEAN -> "boolean";
            case DATE -> "date";
            case DATE_TIME -> "timestamp without time zone";
            case TEXT -> "text";
        };
    }

    private static boolean hasFraction(@Nullable Object cell) {
        return cell instanceof BigDecimal number ? number.stripTrailingZeros().scale() > 0 : cell instanceof Double;
    }
}
