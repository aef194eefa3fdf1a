package dev.varve.project.parse;

import dev.varve.jinja.Values;
import dev.varve.project.NodeRenderer;
import dev.varve.project.NodeRenderer.NamePart;
import dev.varve.project.config.Project;
import dev.varve.project.config.ProjectErrorCode;
import dev.varve.project.manifest.DataTest;
import dev.varve.project.manifest.Location;
import dev.varve.project.manifest.Macro;
import dev.varve.project.manifest.MacroIndex;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.NodeConfig;
import dev.varve.project.manifest.Quoting;
import dev.varve.project.manifest.Snapshot;
import dev.varve.project.manifest.Version;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decides where each node is built, by dbt's rules or by the project's {@code generate_*_name} macros. */
final class Locator {
    private final Project project;
    private final MacroIndex macros;
    private final NodeRenderer renderer;
    private final boolean storeAllFailures;
    private final @Nullable String database;
    private final String schema;
    private final Map<NamePart, Macro> rootOverrides = new EnumMap<>(NamePart.class);

    Locator(Project project, MacroIndex macros, NodeRenderer renderer, boolean storeAllFailures) {
        this.project = project;
        this.macros = macros;
        this.renderer = renderer;
        this.storeAllFailures = storeAllFailures;
        this.database = project.target().get("database") instanceof String name ? name : null;
        this.schema = Values.str(project.target().get("schema"));
        for (NamePart part : NamePart.values()) {
            Macro macro = macros.resolve(project.root().name(), macroName(part));
            Macro dispatched = macros.dispatch(
                    macroName(part), MacroIndex.CORE_PACKAGE, project.root().name());
            if (macro != null
                    && (!macros.isBuiltIn(macro)
                            || (dispatched != null && !dispatched.packageName().equals(MacroIndex.CORE_PACKAGE)))) {
                rootOverrides.put(part, macro);
            }
        }
    }

    /** The target's own database and schema, which is what {@code this} means while a node is parsed. */
    Location inTarget(String name) {
        return new Location(database, schema, name, null);
    }

    /** The same with the relation's name. */
    Location relationInTarget(String name) {
        return relation(database, schema, name, Quoting.UNSET);
    }

    Location relation(@Nullable String database, String schema, String identifier, Quoting own) {
        return new Location(
                database,
                schema,
                identifier,
                renderer.relationName(
                        database, schema, identifier, own.orElse(project.root().quoting())));
    }

    Node place(Node draft) {
        NodeConfig config = draft.config();
        Node node = draft;
        for (NamePart part : NamePart.values()) {
            node = generate(part, node);
        }
        String nodeDatabase = node.database();
        String nodeSchema = node.schema();
        if (node instanceof Snapshot) {
            nodeDatabase =
                    Values.isTrue(config.get("target_database")) ? config.string("target_database") : nodeDatabase;
            nodeSchema =
                    Values.isTrue(config.get("target_schema")) ? Values.str(config.get("target_schema")) : nodeSchema;
        }
        return hasRelation(node) ? at(node, relation(nodeDatabase, nodeSchema, node.alias(), Quoting.UNSET)) : node;
    }

    private boolean hasRelation(Node node) {
        if (node instanceof DataTest) {
            return storeAllFailures || node.config().flag("store_failures", false);
        }
        return node.type().isReferable() && !node.isEphemeral();
    }

    /** Each macro sees the parts that were decided before it. */
    private Node generate(NamePart part, Node node) {
        String name = name(part, node);
        if (part == NamePart.DATABASE) {
            return at(node, new Location(name, node.schema(), node.alias(), null));
        }
        if (name == null) {
            throw ProjectErrorCode.INVALID_NAME.error(
                    node.position(),
                    macroName(part) + " gave no name for " + Wording.of(node),
                    "Make every branch of the macro give a name.");
        }
        return at(
                node,
                part == NamePart.SCHEMA
                        ? new Location(node.database(), name, node.alias(), null)
                        : new Location(node.database(), node.schema(), name, null));
    }

    private @Nullable String name(NamePart part, Node node) {
        String custom = node.config().string(key(part));
        Macro macro = macros.find(node.packageName(), macroName(part));
        macro = macro != null ? macro : rootOverrides.get(part);
        if (macro != null) {
            Object generated = renderer.generateName(macro, custom, node);
            return generated == null ? null : Values.str(generated).strip();
        }
        return switch (part) {
            case DATABASE -> custom == null ? database : custom.strip();
            case SCHEMA -> custom == null ? schema : schema + "_" + custom.strip();
            case ALIAS -> custom == null || custom.isEmpty() ? defaultAlias(node) : custom.strip();
        };
    }

    private static String defaultAlias(Node node) {
        Version version = node instanceof Model model ? model.version() : null;
        return version == null
                ? node.name()
                : node.name() + "_v" + version.toString().replace('.', '_');
    }

    private static Node at(Node node, Location location) {
        return node.withCore(node.core().withLocation(location));
    }

    private static String key(NamePart part) {
        return switch (part) {
            case DATABASE -> "database";
            case SCHEMA -> "schema";
            case ALIAS -> "alias";
        };
    }

    private static String macroName(NamePart part) {
        return switch (part) {
            case DATABASE -> "generate_database_name";
            case SCHEMA -> "generate_schema_name";
            case ALIAS -> "generate_alias_name";
        };
    }
}
