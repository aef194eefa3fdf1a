package dev.varve.engine.materialize;

import dev.varve.engine.context.relation.RelationObject;
import dev.varve.engine.contract.ModelContract;
import dev.varve.jinja.Values;
import dev.varve.warehouse.RelationKind;

/**
 * Gives the result of a query a node's name on a warehouse without transactions. That is one statement where the
 * table's format allows. Otherwise the old relation goes only once the query has proved that it runs.
 */
public final class DirectReplacer {
    private DirectReplacer() {}

    public static void replace(Build build, RelationKind kind, String query) {
        RelationObject target = build.target(kind);
        RelationObject existing = build.existing().orElse(null);
        if (kind == RelationKind.VIEW) {
            replaceWithView(build, target, query);
        } else if (existing == null) {
            build.executeMain(build.text("get_create_table_as_sql", false, target, query));
        } else {
            replaceWithTable(build, existing, target, query);
        }
        build.session().relations().noteCreated(target.relation());
    }

    private static void replaceWithView(Build build, RelationObject target, String query) {
        String statement = build.text("get_create_view_as_sql", target, query);
        if (build.exists(RelationKind.TABLE)) {
            if (build.setting("sql_header") instanceof String header) {
                build.execute(header);
            }
            build.session().raw().describe(query);
            build.drop(target);
        }
        build.executeMain(statement);
    }

    private static void replaceWithTable(Build build, RelationObject existing, RelationObject target, String query) {
        boolean ownStatement = build.overrides("get_create_table_as_sql", "create_table_as");
        Object inPlace = build.context().callMacro("_replace_in_place_sql", existing, target, query, ownStatement);
        if (Values.isTrue(inPlace)) {
            build.executeMain(Values.str(inPlace));
            return;
        }
        // Writing the built-in statement for a table under contract stages its rows already.
        String staged = ModelContract.of(build).isPresent() && !ownStatement
                ? query
                : "select * from " + new Staging(build).fill(query, null);
        String statement = build.text("get_create_table_as_sql", false, target, staged);
        build.drop(existing);
        build.executeMain(build.text("_over_dropped_table_sql", existing, statement));
    }
}
