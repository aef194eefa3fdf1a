package dev.varve.engine.materialize;

import dev.varve.engine.context.relation.RelationObject;
import dev.varve.engine.invocation.NodeFlags;
import dev.varve.jinja.Values;
import dev.varve.warehouse.RelationKind;
import java.util.Map;
import java.util.Optional;

/** Makes a node stand for its relation in another environment: as a copy where that is free, else as a view. */
record Clone(Materializations materializations) implements Materialization {
    static final String NOTHING_DONE = "No-op";

    /** Whether cloning would put something under the node's name. */
    static boolean writes(Build build) {
        return build.context().get("defer_relation") instanceof RelationObject origin
                && !origin.render().equals(build.context().self().render())
                && (build.existing().isEmpty() || build.invocation().flags().isOn(NodeFlags.FULL_REFRESH));
    }

    @Override
    public NodeOutcome run(Build build) {
        if (!(build.context().get("defer_relation") instanceof RelationObject origin)) {
            return leave(build, "The state has no relation for " + build.node().uniqueId());
        }
        if (!writes(build)) {
            return leave(build, "Relation " + build.context().self() + " already exists");
        }
        boolean copy = Values.isTrue(build.context().callMacro("can_clone_table"))
                && build.find(origin).flatMap(RelationObject::kind).equals(Optional.of(RelationKind.TABLE));
        return copy ? copy(build, origin) : materializations.find("view").run(build);
    }

    private static NodeOutcome leave(Build build, String reason) {
        build.invocation().events().info(reason);
        return NodeOutcome.success(NOTHING_DONE, Map.of());
    }

    private static NodeOutcome copy(Build build, RelationObject origin) {
        RelationObject table = build.target(RelationKind.TABLE);
        build.session().begin();
        if (!build.exists(RelationKind.TABLE)) {
            build.drop(table);
        }
        build.executeMain(build.text("create_or_replace_clone", table, origin));
        build.session().relations().noteCreated(table.relation());
        Grants.apply(build, table, false);
        PersistDocs.apply(build, table);
        build.session().commit();
        return build.outcome();
    }
}
