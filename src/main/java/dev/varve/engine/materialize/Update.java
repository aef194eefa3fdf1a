package dev.varve.engine.materialize;

import dev.varve.engine.context.relation.RelationObject;
import dev.varve.project.manifest.Model;
import dev.varve.warehouse.RelationName;

/** The steps around a change to a relation that stays in place. */
public final class Update {
    private Update() {}

    /** Runs the hooks, and between them {@code change}, which runs the main statement in the node's transaction. */
    public static NodeOutcome run(Build build, RelationObject relation, Runnable change) {
        if (build.node() instanceof Model) {
            dropBackup(build, relation);
        }
        Hooks.before(build);
        change.run();
        Grants.apply(build, relation, true);
        PersistDocs.apply(build, relation);
        Hooks.afterInTransaction(build);
        build.session().commit();
        Hooks.afterCommit(build);
        return build.outcome();
    }

    /** A rebuild sets the old relation aside and drops it after its commit, so one that was cut short can leave it. */
    private static void dropBackup(Build build, RelationObject relation) {
        RelationName name = relation.name();
        build.session()
                .relations()
                .get(name.withIdentifier(build.session().dialect().suffixed(name.identifier(), "__dbt_backup")))
                .ifPresent(backup -> {
                    Cascades.awaitTurn(build, backup.name());
                    build.context().relations().drop(backup);
                    build.session().commit();
                });
    }
}
