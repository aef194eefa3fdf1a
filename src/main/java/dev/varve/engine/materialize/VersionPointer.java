package dev.varve.engine.materialize;

import dev.varve.diagnostic.VarveException;
import dev.varve.engine.context.relation.RelationObject;
import dev.varve.project.manifest.Identity;
import dev.varve.project.manifest.Location;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.NodeConfig;
import dev.varve.project.manifest.NodeCore;
import dev.varve.warehouse.Ability;
import dev.varve.warehouse.RelationKind;
import dev.varve.warehouse.WarehouseErrorCode;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The view that shows a model's latest version under the model's bare name, for readers outside the project. */
final class VersionPointer {
    private VersionPointer() {}

    /** The view as a node of its own, with the version's grants and descriptions and none of its hooks. */
    static Optional<Node> of(Node node) {
        if (!(node instanceof Model model) || model.versioning().pointer() == null) {
            return Optional.empty();
        }
        Location location = model.versioning().pointer();
        Identity own = model.identity();
        String file = ".latest.sql";
        NodeConfig config = model.config()
                .with("materialized", "view")
                .with("contract", Map.of("enforced", false))
                .with("sql_header", null)
                .with("pre-hook", List.of())
                .with("post-hook", List.of());
        NodeCore core = model.core()
                .withIdentity(new Identity(
                        own.uniqueId(),
                        own.name(),
                        own.packageName(),
                        own.path() + file,
                        own.originalFilePath() + file,
                        own.fqn(),
                        own.position()))
                .withLocation(location)
                .withConfig(config);
        return Optional.of(model.withCore(core));
    }

    /**
     * Changes the view in place where others have built views on it, which a new one would take with it. Empty where
     * there are none, or the version's columns do not begin with the view's.
     */
    static Optional<NodeOutcome> repoint(Build build) {
        RelationObject view = build.target(RelationKind.VIEW);
        if (!build.session().dialect().supports(Ability.BOUND_VIEWS)
                || !build.exists(RelationKind.VIEW)
                || build.session().raw().catalog().dependents(view.name()).isEmpty()) {
            return Optional.empty();
        }
        String statement = build.text("_view_sql", "create or replace", view, build.sql());
        try {
            return Optional.of(Update.run(build, view, () -> build.executeMain(statement)));
        } catch (VarveException refusal) {
            if (refusal.code() != WarehouseErrorCode.DATABASE_ERROR) {
                throw refusal;
            }
            build.session().raw().rollbackAfter(refusal);
            return Optional.empty();
        }
    }
}
