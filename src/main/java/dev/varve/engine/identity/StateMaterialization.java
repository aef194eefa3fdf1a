package dev.varve.engine.identity;

import dev.varve.engine.context.LoadedProject;
import dev.varve.engine.context.relation.RelationObject;
import dev.varve.engine.database.AdapterResponse;
import dev.varve.engine.invocation.NodeFlags;
import dev.varve.engine.materialize.Build;
import dev.varve.engine.materialize.Materialization;
import dev.varve.engine.materialize.NodeOutcome;
import dev.varve.engine.materialize.Update;
import dev.varve.identity.Settings;
import dev.varve.identity.state.StateRun;
import dev.varve.warehouse.RelationKind;
import dev.varve.warehouse.RelationName;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;

/** Reads the model's query, which gives all the events, into the state. */
record StateMaterialization(LoadedProject project) implements Materialization {
    @Override
    public NodeOutcome run(Build build) {
        Settings settings = IdentityModels.settings(build.context());
        RelationObject state = build.target(RelationKind.TABLE);
        return Update.run(build, state, () -> advance(build, state, settings));
    }

    private void advance(Build build, RelationObject state, Settings settings) {
        boolean startOver = build.isFullRefresh();
        RelationName followed = null;
        if (build.context().callMacro("var", Settings.RESOLVER_VAR, null) != null) {
            RelationName resolved = IdentityModels.relation(build, IdentityModels.RESOLVED_EVENTS);
            if (IdentityModels.isDeferred(project, IdentityModels.RESOLVED_EVENTS, resolved)) {
                // That target's own state consumes the corrections, so nothing here can tell what they were.
                startOver = true;
            } else if (!build.invocation().flags().isOn(NodeFlags.EMPTY)) {
                followed = resolved;
            }
        }
        LocalDateTime startedAt = LocalDateTime.ofInstant(build.invocation().startedAt(), ZoneOffset.UTC)
                .truncatedTo(ChronoUnit.MICROS);
        boolean whole = new StateRun(
                        build.session().raw(), state.name(), IdentityModels.storage(build), settings, startedAt)
                .run(build.sql(), startOver, followed, IdentityModels.staging(build));
        build.session().relations().noteCreated(state.relation());
        build.context().storeResult("main", AdapterResponse.of(whole ? "BUILT" : "UPDATED"), null);
    }
}
