package dev.varve.engine.identity;

import dev.varve.engine.context.LoadedProject;
import dev.varve.engine.database.AdapterResponse;
import dev.varve.engine.materialize.Build;
import dev.varve.engine.materialize.Materialization;
import dev.varve.engine.materialize.NodeOutcome;
import dev.varve.engine.materialize.Update;
import dev.varve.identity.state.Backlog;
import dev.varve.identity.state.IdentityTable;
import dev.varve.warehouse.RelationKind;
import dev.varve.warehouse.RelationName;

/**
 * One of the six tables. Its query reads the state; where only some keys have changed, the model is rendered again so
 * that it reads only their rows.
 */
record TableMaterialization(LoadedProject project, IdentityTable table, Materialization whole)
        implements Materialization {

    @Override
    public NodeOutcome run(Build build) {
        RelationName state = IdentityModels.relation(build, IdentityModels.STATE);
        Backlog backlog = new Backlog(build.session().raw(), state, IdentityModels.settings(build.context()), table);
        if (IdentityModels.isDeferred(project, IdentityModels.STATE, state)) {
            return whole.run(build);
        }
        NodeOutcome outcome = backlog.isEverything() || build.isFullRefresh() || !build.exists(RelationKind.TABLE)
                ? backlog.rebuild(() -> whole.run(build))
                : Update.run(build, build.target(RelationKind.TABLE), () -> catchUp(build, backlog));
        backlog.clear();
        return outcome;
    }

    private static void catchUp(Build build, Backlog backlog) {
        if (backlog.isEmpty()) {
            build.context().storeResult("main", AdapterResponse.of("UNCHANGED"), null);
            return;
        }
        String insert = backlog.makeRoom(build.context().self().name(), keys -> {
            build.context().set("_identity_keys", keys);
            return build.context().render(build.node().code().text());
        });
        build.context().writeRun(insert);
        build.context().storeResult("main", build.session().execute(insert, true), null);
        backlog.tidy();
    }
}
