package dev.varve.engine.materialize;

import dev.varve.jinja.Values;
import dev.varve.warehouse.RelationKind;

/** Runs a data test: counts the rows that its query gives, after storing them if that is asked for. */
record TestQuery(Replacer replacer) implements Materialization {

    static boolean storesFailures(Build build) {
        return Values.isTrue(build.context().callMacro("should_store_failures"));
    }

    @Override
    public NodeOutcome run(Build build) {
        String failing = build.text("get_limit_subquery_sql", build.sql(), build.setting("limit"));
        if (storesFailures(build)) {
            build.refuseOverrides("get_create_sql");
            RelationKind kind = storedAs(build);
            replacer.replace(build, kind, failing).commit();
            failing = "select * from " + build.target(kind);
        }
        String count = build.text(
                "get_test_sql",
                failing,
                build.setting("fail_calc"),
                build.setting("warn_if"),
                build.setting("error_if"),
                null);
        build.context().callMacro("_fetch_main", count);
        return TestVerdict.of(build);
    }

    private static RelationKind storedAs(Build build) {
        Object configured = build.setting("store_failures_as");
        return switch (configured == null ? "table" : Values.str(configured)) {
            case "table" -> RelationKind.TABLE;
            case "view" -> RelationKind.VIEW;
            default ->
                throw MaterializeErrorCode.INVALID_SETTING.error(
                        "store_failures_as cannot be " + Values.repr(configured) + ".",
                        "Use table, view or ephemeral.");
        };
    }
}
