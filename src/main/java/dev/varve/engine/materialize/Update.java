package dev.varve.engine.materialize;

import dev.varve.engine.context.relation.RelationObject;

/** The steps around a change to a relation that stays in place. */
public final class Update {
    private Update() {}

    /** Runs the hooks, and between them {@code change}, which runs the main statement in the node's transaction. */
    public static NodeOutcome run(Build build, RelationObject relation, Runnable change) {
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
