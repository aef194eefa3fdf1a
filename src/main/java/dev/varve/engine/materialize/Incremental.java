package dev.varve.engine.materialize;

import dev.varve.engine.context.NodeContext;
import dev.varve.engine.context.relation.RelationObject;
import dev.varve.engine.contract.ForeignKeys;
import dev.varve.engine.contract.ModelContract;
import dev.varve.format.Plain;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.Callable;
import dev.varve.jinja.Values;
import dev.varve.warehouse.RelationKind;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Builds a table whole the first time. Later runs stage the query's rows and let a strategy's macro store them. */
record Incremental(Replacer replacer, ForeignKeys keys) implements Materialization {

    @Override
    public NodeOutcome run(Build build) {
        Callable strategy = strategy(build);
        if ("merge".equals(build.setting("incremental_strategy"))) {
            build.refuseOverrides("merge_clause_defaults", "validate_merge_clauses", "validate_merge_clause_list");
        }
        RelationObject table = build.target(RelationKind.TABLE);
        if (!build.exists(RelationKind.TABLE) || build.isFullRefresh()) {
            return Rebuild.of(replacer, RelationKind.TABLE).run(build);
        }
        return Update.run(build, table, () -> store(build, table, strategy));
    }

    /** Looked up on the first run too, so that a wrong name does not wait for the second to show. */
    private static Callable strategy(Build build) {
        Object name = build.setting("incremental_strategy");
        return (Callable) Objects.requireNonNull(build.adapter(
                "get_incremental_strategy_macro",
                build.context().get("context"),
                Values.isTrue(name) ? name : "default"));
    }

    private void store(Build build, RelationObject table, Callable strategy) {
        RelationObject temporary = build.relation("make_temp_relation", table);
        build.execute(build.text("get_create_table_as_sql", true, temporary, build.sql()));
        Optional<ModelContract> contract = ModelContract.of(build);
        Optional<ModelContract> byQueries = contract.filter(promise -> !promise.isHeldByTable());
        RelationObject staged =
                byQueries.map(promise -> promise.stage(temporary)).orElse(temporary);
        contract.ifPresent(promise -> promise.prepareIncrement(staged.name(), table.name()));
        Object predicates = build.setting("predicates");
        Map<String, Object> arguments = Plain.mapOf(
                "target_relation",
                table,
                "temp_relation",
                staged,
                "unique_key",
                build.setting("unique_key"),
                "dest_columns",
                alignColumns(build, table, staged),
                "incremental_predicates",
                Values.isTrue(predicates) ? predicates : build.setting("incremental_predicates"));
        byQueries.ifPresent(promise -> {
            Map<String, Object> foreseen = Plain.map(build.context().callMacro("_foresee_increment", arguments));
            promise.checkIncrement(staged, (String) foreseen.get("changed"), (String) foreseen.get("kept"));
        });
        Runnable write = () -> build.executeMain(Values.str(strategy.call(Arguments.of(arguments))));
        if (onlyAdds(build)) {
            write.run();
        } else {
            keys.keptThrough(build, write);
        }
        contract.filter(ModelContract::isHeldByTable).ifPresent(promise -> promise.completeConstraints(table.name()));
        // The connection outlives the node, and would keep its temporary table.
        build.session().execute("drop table if exists " + temporary.render(), true);
    }

    /** Any other strategy may delete a row that a foreign key refers to, and put it back a statement later. */
    private static boolean onlyAdds(Build build) {
        Object name = build.setting("incremental_strategy");
        return "append".equals(name) || (!Values.isTrue(name) && !Values.isTrue(build.setting("unique_key")));
    }

    /** Changes the table as far as the config allows, and gives the columns to write. */
    private static @Nullable Object alignColumns(Build build, RelationObject table, RelationObject staged) {
        if (!build.node().config().contractEnforced()) {
            build.context().relations().expandColumnTypes(staged, table);
        }
        NodeContext context = build.context();
        Object policy = context.callMacro("incremental_validate_on_schema_change", build.setting("on_schema_change"));
        Object columns = context.callMacro("process_schema_changes", policy, staged, table);
        return Values.isTrue(columns) ? columns : context.relations().columns(table);
    }
}
