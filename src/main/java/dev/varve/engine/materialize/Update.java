package dev.varve.engine.materialize;

import dev.varve.engine.context.relation.RelationObject;

/** The steps around a change to a relation that stays in place. */
final class Update {
    private Update() {}

    /** @param change runs the main statement, after the pre-hooks and in the node's transaction */
    static NodeOutcome run(Build build, RelationObject relation, Runnable change) {
        Hooks.before(build);
        change.run();
        Grants.apply(build, relation, true);
        PersistDocs.apply(build, relation);
        Hooks.afterInTransaction(build);
        build.session().commit();
        Hooks.afterCommit(build);
        return build.outcome();
    }
}
