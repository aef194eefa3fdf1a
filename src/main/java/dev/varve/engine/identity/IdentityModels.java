package dev.varve.engine.identity;

import dev.varve.engine.context.LoadedProject;
import dev.varve.engine.context.NodeContext;
import dev.varve.engine.context.relation.RelationObject;
import dev.varve.engine.materialize.Build;
import dev.varve.engine.materialize.Hooks;
import dev.varve.engine.materialize.Materialization;
import dev.varve.identity.Settings;
import dev.varve.identity.Staging;
import dev.varve.identity.state.IdentityTable;
import dev.varve.identity.work.Storage;
import dev.varve.jinja.Values;
import dev.varve.project.config.ProjectSettings;
import dev.varve.project.manifest.Manifest;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Node;
import dev.varve.warehouse.Ability;
import dev.varve.warehouse.RelationName;
import java.util.Objects;
import java.util.Optional;

/**
 * Knows the package's models by name. To other tools they are incremental models, but no macro of that name builds
 * them: a plain table of the state's query would be a copy of every event.
 */
public final class IdentityModels {
    static final String PACKAGE = "snowplow_identities";
    static final String STATE = PACKAGE + "_state";
    static final String RESOLVED_EVENTS = PACKAGE + "_resolved_events";
    static final String STATE_ID = "model." + PACKAGE + "." + STATE;

    private IdentityModels() {}

    static Staging staging(Build build) {
        return Hooks.anyBefore(build) ? Staging.IN_TRANSACTION : Staging.MAY_COMMIT;
    }

    static Storage storage(Build build) {
        if (build.session().dialect().supports(Ability.TRANSACTIONS)) {
            return Storage.DEFAULT;
        }
        return new Storage(
                Objects.toString(build.node().config().get("file_format"), null),
                Objects.toString(build.node().config().get("location_root"), null),
                Values.str(build.context().callMacro("tblproperties_clause")),
                Values.str(build.context().callMacro("partition_cols", "partitioned by")));
    }

    /** Whether the project has the model that lookups read. */
    public static boolean areIn(Manifest manifest) {
        return manifest.find(STATE_ID) != null;
    }

    /**
     * How a node is built, if it is one of the package's models.
     *
     * @param whole the built-in materialization {@code table}
     */
    public static Optional<Materialization> materialization(Node node, LoadedProject project, Materialization whole) {
        ProjectSettings owner = project.project().packages().get(node.packageName());
        if (!(node instanceof Model
                && owner != null
                && owner.bundled()
                && owner.name().equals(PACKAGE))) {
            return Optional.empty();
        }
        if (node.name().equals(STATE)) {
            return Optional.of(new StateMaterialization(project));
        }
        if (node.name().equals(RESOLVED_EVENTS)) {
            return Optional.of(new ResolverMaterialization());
        }
        return IdentityTable.ofModel(node.name()).map(table -> new TableMaterialization(project, table, whole));
    }

    /** The vars as a node of the package sees them. */
    static Settings settings(NodeContext context) {
        return Settings.of(name -> context.callMacro("var", name, null));
    }

    /** Where {@code ref} finds one of the package's models. */
    static RelationName relation(Build build, String model) {
        return ((RelationObject) Objects.requireNonNull(build.context().callMacro("ref", PACKAGE, model))).name();
    }

    /** Whether that is another target's table, as with {@code --defer}, which this run must only read. */
    static boolean isDeferred(LoadedProject project, String model, RelationName found) {
        Node node = (Node) project.manifest().get("model." + PACKAGE + "." + model);
        return !(Objects.equals(node.database(), found.database())
                && Objects.equals(node.schema(), found.schema())
                && node.alias().equals(found.identifier()));
    }
}
