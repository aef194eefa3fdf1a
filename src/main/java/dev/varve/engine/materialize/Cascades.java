package dev.varve.engine.materialize;

import dev.varve.warehouse.Ability;
import dev.varve.warehouse.RelationName;

/** Two drops that reach the same views in different orders would deadlock, so those of one run take turns. */
public final class Cascades {
    private Cascades() {}

    /** Call it before dropping a relation. If views will go with it, the node has the turn until it commits. */
    public static void awaitTurn(Build build, RelationName relation) {
        if (reachViews(build, relation)) {
            build.session().begin();
            build.session()
                    .raw()
                    .lock(RelationName.of(
                            null, null, "cascades " + build.invocation().id()));
        }
    }

    /** Whether dropping the relation would take views with it. */
    static boolean reachViews(Build build, RelationName relation) {
        return build.session().dialect().supports(Ability.BOUND_VIEWS)
                && !build.session().raw().catalog().dependents(relation).isEmpty();
    }
}
