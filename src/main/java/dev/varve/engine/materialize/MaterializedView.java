package dev.varve.engine.materialize;

import dev.varve.engine.context.relation.RelationObject;
import dev.varve.engine.database.AdapterResponse;
import dev.varve.jinja.Values;
import dev.varve.warehouse.Ability;
import dev.varve.warehouse.RelationKind;

/** Creates a materialized view once, and later refreshes it or applies a change of its config. It keeps its query. */
record MaterializedView(Replacer replacer) implements Materialization {
    private static final RelationKind KIND = RelationKind.MATERIALIZED_VIEW;

    @Override
    public NodeOutcome run(Build build) {
        build.session().dialect().require(Ability.MATERIALIZED_VIEWS, "the materialized_view materialization");
        build.refuseOverrides(
                "materialized_view_setup",
                "materialized_view_teardown",
                "materialized_view_get_build_sql",
                "materialized_view_execute_no_op",
                "materialized_view_execute_build_sql",
                "get_replace_sql",
                "get_create_sql");
        if (!build.exists(KIND) || build.isFullRefresh()) {
            return Rebuild.of(replacer, KIND).run(build);
        }
        RelationObject view = build.target(KIND);
        Object changes = build.context()
                .callMacro(
                        "get_materialized_view_configuration_changes",
                        view,
                        build.context().get("config"));
        if (changes == null) {
            return Update.run(build, view, () -> build.executeMain(build.text("refresh_materialized_view", view)));
        }
        String difference = "The indexes of " + view + " differ from its config";
        return switch (Values.str(build.setting("on_configuration_change"))) {
            case "continue" -> skip(build, view, difference);
            case "fail" ->
                throw MaterializeErrorCode.CONFIGURATION_CHANGED.error(
                        difference + ", and on_configuration_change is 'fail'.",
                        "Rebuild it with --full-refresh, or set on_configuration_change to 'apply'.");
            default -> Update.run(build, view, () -> alter(build, view, changes));
        };
    }

    private static void alter(Build build, RelationObject view, Object changes) {
        RelationObject backup = build.relation("make_backup_relation", view, KIND.label());
        RelationObject staged = build.relation("make_intermediate_relation", view);
        build.executeMain(
                build.text("get_alter_materialized_view_as_sql", view, changes, build.sql(), view, backup, staged));
    }

    private static NodeOutcome skip(Build build, RelationObject view, String difference) {
        Hooks.beforeTransaction(build);
        build.invocation()
                .events()
                .warn(
                        "JinjaLogWarning",
                        difference + ". It is left as it is, since on_configuration_change is 'continue'.");
        build.recordMain(new AdapterResponse("skip " + view, "skip", -1L));
        Hooks.afterCommit(build);
        return build.outcome();
    }
}
