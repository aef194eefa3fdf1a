package dev.varve.engine.context;

import dev.varve.jinja.Callable;
import org.jspecify.annotations.Nullable;

/** dbt's built-in macros that are steps of work which Varve does another way, or not at all. A call is refused. */
final class AbsentMacros {
    private AbsentMacros() {}

    /** Null for any other name. */
    static @Nullable Callable refusal(String name) {
        String reason = reason(name);
        return reason == null ? null : NodeScope.refusal("Varve has no macro " + name + ", because " + reason);
    }

    private static @Nullable String reason(String name) {
        return switch (name) {
            case "materialized_view_setup",
                    "materialized_view_teardown",
                    "materialized_view_get_build_sql",
                    "materialized_view_execute_no_op",
                    "materialized_view_execute_build_sql",
                    "get_fixture_sql",
                    "get_expected_sql",
                    "get_unit_test_sql",
                    "get_relations" -> "it takes that step without templates";
            case "py_script_postfix", "py_write_table", "store_relation" -> "it runs no Python";
            default -> null;
        };
    }
}
