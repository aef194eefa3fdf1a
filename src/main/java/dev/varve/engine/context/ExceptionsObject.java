package dev.varve.engine.context;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.ErrorCode;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.engine.invocation.Events;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.Values;
import dev.varve.warehouse.WarehouseErrorCode;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code exceptions}, through which a template warns or fails. */
record ExceptionsObject(Events events) implements HostObject {
    private static final Set<String> METHODS = Set.of(
            "column_type_missing",
            "missing_config",
            "missing_materialization",
            "missing_relation",
            "raise_ambiguous_alias",
            "raise_ambiguous_catalog_match",
            "raise_cache_inconsistent",
            "raise_compiler_error",
            "raise_contract_error",
            "raise_database_error",
            "raise_dataclass_not_dict",
            "raise_dep_not_found",
            "raise_dependency_error",
            "raise_duplicate_patch_name",
            "raise_duplicate_resource_name",
            "raise_fail_fast_error",
            "raise_invalid_property_yml_version",
            "raise_not_implemented",
            "relation_wrong_type",
            "warn",
            "warn_snapshot_timestamp_data_types");

    @Override
    public String typeName() {
        return "exceptions";
    }

    @Override
    public Set<String> methods() {
        return METHODS;
    }

    @Override
    public Object invoke(String method, Arguments arguments) {
        switch (method) {
            case "warn" -> events.warn("JinjaLogWarning", message(method, arguments));
            case "warn_snapshot_timestamp_data_types" ->
                events.warn(
                        "SnapshotTimestampWarning",
                        format(
                                "The snapshot's times are %s, but its updated_at is %s",
                                arguments.bind(method, "snapshot_time_data_type", "updated_at_data_type"),
                                "snapshot_time_data_type",
                                "updated_at_data_type"));
            default ->
                throw Diagnostic.of(code(method), message(method, arguments)).toException();
        }
        return "";
    }

    private static ErrorCode code(String method) {
        return switch (method) {
            case "raise_not_implemented" -> StandardErrorCode.NOT_SUPPORTED;
            case "raise_database_error" -> WarehouseErrorCode.DATABASE_ERROR;
            case "missing_config" -> ContextErrorCode.CONFIG_REQUIRED;
            default -> ContextErrorCode.RAISED_BY_TEMPLATE;
        };
    }

    private static String message(String method, Arguments arguments) {
        return switch (method) {
            case "column_type_missing" -> say("These columns need a data_type: %s", method, arguments, "column_names");
            case "missing_config" -> say("%s needs the setting '%s'", method, arguments, "model", "name");
            case "missing_materialization" ->
                say("The materialization of %s does not exist for %s", method, arguments, "model", "adapter_type");
            case "missing_relation" -> say("%s does not exist", method, arguments, "relation", "model");
            case "relation_wrong_type" ->
                say(
                        "%s exists, and is not a %s. Drop it, or run with --full-refresh",
                        method, arguments, "relation", "expected_type", "model");
            case "raise_contract_error" ->
                say(
                        "The contract declares %s, but the query gives %s",
                        method, arguments, "yaml_columns", "sql_columns");
            case "raise_ambiguous_alias" ->
                say("%s and %s would build the same relation", method, arguments, "node_1", "node_2", "duped_name");
            case "raise_ambiguous_catalog_match" ->
                say("%s matches both %s and %s", method, arguments, "unique_id", "match_1", "match_2");
            case "raise_cache_inconsistent" -> say("The relation cache is wrong: %s", method, arguments, "message");
            case "raise_dataclass_not_dict" -> say("%s is not a dict", method, arguments, "obj");
            case "raise_dep_not_found" ->
                say("%s (%s) needs the package %s", method, arguments, "node", "node_description", "required_pkg");
            case "raise_duplicate_patch_name" ->
                say("%s is already described in %s", method, arguments, "patch_1", "existing_patch_path");
            case "raise_duplicate_resource_name" ->
                say("%s and %s have the same name", method, arguments, "node_1", "node_2");
            case "raise_invalid_property_yml_version" -> say("%s is not valid: %s", method, arguments, "path", "issue");
            default -> Values.str(arguments.bind(method, "msg", "node").get("msg"));
        };
    }

    private static String say(String pattern, String method, Arguments arguments, String... parameters) {
        return format(pattern, arguments.bind(method, parameters), parameters);
    }

    /** Fills each {@code %s} with the next parameter. Any that are left over are optional, and go unsaid. */
    private static String format(String pattern, Parameters given, String... parameters) {
        String[] pieces = pattern.split("%s", -1);
        StringBuilder text = new StringBuilder(pieces[0]);
        for (int i = 1; i < pieces.length; i++) {
            text.append(shown(given.get(parameters[i - 1]))).append(pieces[i]);
        }
        return text.toString();
    }

    /** A node goes by its id. */
    private static String shown(@Nullable Object value) {
        return Values.str(
                value instanceof Map<?, ?> node && node.containsKey("unique_id") ? node.get("unique_id") : value);
    }
}
