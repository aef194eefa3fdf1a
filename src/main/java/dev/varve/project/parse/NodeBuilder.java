package dev.varve.project.parse;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.format.Plain;
import dev.varve.jinja.Template;
import dev.varve.project.config.Fields;
import dev.varve.project.config.ProjectErrorCode;
import dev.varve.project.manifest.Constraint;
import dev.varve.project.manifest.Dependencies;
import dev.varve.project.manifest.Identity;
import dev.varve.project.manifest.Location;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.NodeConfig;
import dev.varve.project.manifest.NodeCore;
import dev.varve.project.manifest.Properties;
import dev.varve.project.manifest.ResourceType;
import dev.varve.project.manifest.Seed;
import dev.varve.project.manifest.Snapshot;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes a draft and its properties into a node: final config, name, place and checks. References stay unresolved. */
final class NodeBuilder {
    private final Workspace workspace;

    NodeBuilder(Workspace workspace) {
        this.workspace = workspace;
    }

    Node build(Draft draft, @Nullable Declaration declaration) {
        Identity identity = identity(draft, declaration);
        Configs.Resolved resolved = workspace.configs().resolve(draft.type(), identity, layers(draft, declaration));
        NodeConfig config = finish(draft.type(), identity, resolved);
        Properties properties = declaration == null
                ? Properties.NONE
                : new ColumnReader(workspace, declaration.entry().file(), config.enabled())
                        .properties(
                                declaration.holderOf("description"),
                                declaration.columns(),
                                declaration.entry().file().id());
        NodeCore core = new NodeCore(
                identity,
                draft.code(),
                config,
                resolved.unrendered(),
                tags(draft, config),
                workspace.locator().inTarget(draft.identity().name()),
                properties,
                Dependencies.NONE);
        List<Constraint> constraints =
                declaration == null ? List.of() : Contracts.constraints(declaration.holderOf("constraints"));
        Node node = workspace.locator().place(node(draft, declaration, core, constraints));
        if (node instanceof Model model) {
            node = Versions.withPointer(model, resolved, workspace);
            Contracts.check(model, resolved, workspace.warnings());
        }
        if (node instanceof Snapshot snapshot && config.enabled()) {
            SnapshotSettings.check(snapshot, resolved, workspace.macros());
        }
        return node.withCore(node.core().withDependsOn(dependencies(node, draft, resolved, constraints)));
    }

    private static Identity identity(Draft draft, @Nullable Declaration declaration) {
        Identity found = draft.identity();
        if (declaration == null || declaration.version() == null) {
            return found;
        }
        String name = declaration.entry().name();
        String suffix = "v" + declaration.version();
        return draft.file()
                .identity(
                        ResourceType.MODEL,
                        name + "." + suffix,
                        name,
                        found.path(),
                        draft.file().fqn(name, suffix),
                        found.position());
    }

    private List<Configs.Layer> layers(Draft draft, @Nullable Declaration declaration) {
        List<Configs.Layer> layers = new ArrayList<>();
        if (draft.code().isPython() && draft.type() == ResourceType.MODEL) {
            layers.add(new Configs.Layer(Fields.of(
                    Plain.mapOf("materialized", "table"),
                    "a Python model",
                    draft.identity().position())));
        }
        if (declaration != null) {
            layers.add(declaration.configLayer(workspace.flag("state_modified_compare_more_unrendered_values", false)));
        }
        layers.addAll(draft.callLayers(draft.calls()));
        return layers;
    }

    private static NodeConfig finish(ResourceType type, Identity identity, Configs.Resolved resolved) {
        return switch (type) {
            case TEST -> TestSettings.finish(identity, resolved);
            case MODEL -> ModelSettings.finish(identity, resolved);
            default -> resolved.config();
        };
    }

    private static List<String> tags(Draft draft, NodeConfig config) {
        Set<String> tags = new LinkedHashSet<>();
        if (draft.type() == ResourceType.OPERATION) {
            tags.add(DraftReader.phase(draft.identity()).key());
        }
        tags.addAll(draft.config().tags());
        tags.addAll(config.tags());
        return List.copyOf(tags);
    }

    private Node node(Draft draft, @Nullable Declaration declaration, NodeCore core, List<Constraint> constraints) {
        if (declaration == null) {
            return draft.node(core);
        }
        return switch (draft.type()) {
            case MODEL ->
                new Model(
                        core,
                        Contracts.withChecksum(core, constraints),
                        constraints,
                        Versions.of(declaration),
                        List.of(),
                        ModelSettings.timeSpine(declaration, core.properties()));
            case SEED -> new Seed(core, draft.file().project().root(), constraints);
            case SNAPSHOT ->
                new Snapshot(core, Contracts.declared(core.config()), constraints, dbtLocation(declaration.entry()));
            case FUNCTION -> Signatures.read(core, declaration.entry(), workspace.descriptions());
            default -> draft.node(core);
        };
    }

    private @Nullable Location dbtLocation(Entry snapshot) {
        boolean unconfigured = snapshot.fields().has("relation")
                && Declaration.configOf(snapshot.fields()).values().isEmpty();
        return unconfigured ? workspace.locator().relationInTarget(snapshot.name()) : null;
    }

    /** What the node's code, its hooks and its foreign keys name. */
    private Dependencies dependencies(Node node, Draft draft, Configs.Resolved resolved, List<Constraint> constraints) {
        Dependencies named = draft.calls().dependencies();
        for (String hook : node.config().preHooks()) {
            named = named.plus(hookCalls(node, hook, resolved, "pre"));
        }
        for (String hook : node.config().postHooks()) {
            named = named.plus(hookCalls(node, hook, resolved, "post"));
        }
        if (node instanceof Seed && !(named.refs().isEmpty() && named.sources().isEmpty())) {
            throw ProjectErrorCode.INVALID_SETTING.error(
                    node.position(),
                    "A hook of " + Wording.of(node) + " calls ref() or source(), but a seed cannot depend on anything",
                    "Move the hook to a model, or use 'this'.");
        }
        if (node instanceof Model || node instanceof Snapshot) {
            for (Constraint constraint : Contracts.all(node.columns(), constraints)) {
                named = named.plus(Contracts.target(constraint, node, workspace.scopes()));
            }
        }
        return named;
    }

    private Dependencies hookCalls(Node node, String hook, Configs.Resolved resolved, String moment) {
        if (!Template.hasSyntax(hook)) {
            return Dependencies.NONE;
        }
        SourcePosition position =
                resolved.position(moment + "-hook", resolved.position(moment + "_hook", node.position()));
        return workspace.renderer().render(node, hook, position).dependencies();
    }
}
