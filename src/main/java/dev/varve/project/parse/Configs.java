package dev.varve.project.parse;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.format.Plain;
import dev.varve.project.config.BundledPackages;
import dev.varve.project.config.Fields;
import dev.varve.project.config.Project;
import dev.varve.project.config.ProjectSettings;
import dev.varve.project.config.Warnings;
import dev.varve.project.manifest.Identity;
import dev.varve.project.manifest.NodeConfig;
import dev.varve.project.manifest.ResourceType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Applies dbt's precedence. From the weakest: the package's dbt_project.yml, the properties file, {@code config()} calls
 * and, for a package's resource, the root project's dbt_project.yml. Only how a bundled model is built is beyond that.
 */
final class Configs {
    /** What a resource says about itself in one place. */
    record Layer(Fields rendered, Map<String, Object> unrendered) {
        Layer(Fields rendered) {
            this(rendered, rendered.values());
        }
    }

    /** A resource's settings, with the layers that they came from. */
    record Resolved(NodeConfig config, List<Layer> layers) {
        Map<String, Object> unrendered() {
            Map<String, Object> values = new LinkedHashMap<>();
            for (Layer layer : layers) {
                values.putAll(layer.unrendered());
            }
            return values;
        }

        /** One key alone, to be checked further, with the place where it was written. It is absent if nothing gives it a value. */
        Fields setting(String key, String subject, SourcePosition fallback) {
            SourcePosition position = position(key, fallback);
            boolean given = config.get(key) != null
                    || layers.stream().anyMatch(layer -> layer.rendered().isNull(key));
            return Fields.of(given ? Plain.mapOf(key, config.get(key)) : Map.of(), subject, position);
        }

        /** Where the value of a key was written, or the fallback if it has its default. */
        SourcePosition position(String key, SourcePosition fallback) {
            for (int i = layers.size() - 1; i >= 0; i--) {
                if (layers.get(i).rendered().values().containsKey(key)) {
                    return layers.get(i).rendered().position(key);
                }
            }
            return fallback;
        }
    }

    private final Project project;
    private final Warnings warnings;
    private final Map<String, String> aliases;
    private final Map<ResourceType, ConfigSchema> schemas = new ConcurrentHashMap<>();
    private final Map<String, Map<String, ConfigTree>> trees = new HashMap<>();

    /** Reads every package's blocks. */
    Configs(Project project, Warnings warnings) {
        this.project = project;
        this.warnings = warnings;
        this.aliases = KeyAliases.of(project.profile());
        for (ProjectSettings settings : project.packages().values()) {
            Map<String, ConfigTree> blocks = new HashMap<>();
            for (ResourceType type : ResourceType.values()) {
                String block = block(type);
                if (block != null && !blocks.containsKey(block)) {
                    blocks.put(block, ConfigTree.of(settings, block));
                }
            }
            trees.put(settings.name(), blocks);
        }
    }

    Resolved resolve(ResourceType type, Identity identity, List<Layer> own) {
        String rootName = project.root().name();
        List<Layer> layers = new ArrayList<>();
        addProjectLayers(identity.packageName(), type, identity.fqn(), layers);
        layers.addAll(own);
        if (!identity.packageName().equals(rootName)) {
            addProjectLayers(rootName, type, identity.fqn(), layers);
        }
        ProjectSettings owner = project.packages().get(identity.packageName());
        if (type == ResourceType.MODEL && owner != null && owner.bundled()) {
            layers.add(new Layer(Fields.of(BundledPackages.MODEL_CONFIG, owner.name(), identity.position())));
        }
        ConfigTree tree = tree(rootName, type);
        if (tree != null && identity.packageName().equals(rootName) && saysNothing(own)) {
            return new Resolved(tree.deepestFor(identity.fqn()).shared(type, () -> combine(type, layers)), layers);
        }
        if (identity.packageName().equals(rootName)) {
            for (Layer layer : own) {
                warnOfMisspellings(layer.rendered(), schema(type));
            }
        }
        return new Resolved(combine(type, layers), layers);
    }

    private static boolean saysNothing(List<Layer> layers) {
        for (Layer layer : layers) {
            if (!layer.rendered().values().isEmpty()) {
                return false;
            }
        }
        return true;
    }

    private NodeConfig combine(ResourceType type, List<Layer> layers) {
        List<Fields> rendered = new ArrayList<>();
        for (Layer layer : layers) {
            rendered.add(KeyAliases.resolve(layer.rendered(), aliases));
        }
        return new NodeConfig(schema(type).resolve(rendered));
    }

    /** Counts the root project's settings for a resource as used, though it was configured by an earlier command. */
    void noteUsed(ResourceType type, List<String> fqn) {
        ConfigTree tree = tree(project.root().name(), type);
        if (tree != null) {
            tree.levelsFor(fqn);
        }
    }

    private void addProjectLayers(String packageName, ResourceType type, List<String> fqn, List<Layer> layers) {
        ConfigTree tree = tree(packageName, type);
        if (tree != null) {
            for (ConfigTree level : tree.levelsFor(fqn)) {
                if (!level.unrendered().isEmpty()) {
                    layers.add(new Layer(level.rendered(), level.unrendered()));
                }
            }
        }
    }

    /** Warns of the root project's paths that no resource has used, and of misspelt keys on the others. */
    void checkRootProject() {
        for (ResourceType type : ResourceType.values()) {
            ConfigTree tree = tree(project.root().name(), type);
            if (tree != null && !tree.isEmpty() && type != ResourceType.OPERATION && type != ResourceType.ANALYSIS) {
                ConfigSchema schema = schema(type);
                tree.warnOfUnused(schema.knownKeys(), warnings);
                tree.forEachReached(level -> warnOfMisspellings(level, schema));
            }
        }
    }

    private void warnOfMisspellings(Fields layer, ConfigSchema schema) {
        String event = "CustomKeyInConfigDeprecation";
        layer.warnOfMisspellings(schema.knownKeys(), event, warnings);
        for (String key : layer.values().keySet()) {
            Set<String> parts = schema.partsOf(key);
            if (!parts.isEmpty() && layer.get(key) instanceof Map) {
                layer.mapping(key).warnOfMisspellings(parts, event, warnings);
            }
        }
    }

    private ConfigSchema schema(ResourceType type) {
        return schemas.computeIfAbsent(type, ConfigSchema::new);
    }

    private @Nullable ConfigTree tree(String packageName, ResourceType type) {
        String block = block(type);
        return block == null
                ? null
                : Objects.requireNonNull(trees.get(packageName)).get(block);
    }

    /** As in dbt, the block for models also configures hooks and analyses. */
    private static @Nullable String block(ResourceType type) {
        return switch (type) {
            case MODEL, OPERATION, ANALYSIS -> "models";
            case SEED -> "seeds";
            case FUNCTION -> "functions";
            case SNAPSHOT -> "snapshots";
            case TEST -> "data_tests";
            case UNIT_TEST -> "unit_tests";
            case SOURCE -> "sources";
            case EXPOSURE -> "exposures";
            case METRIC -> "metrics";
            case SEMANTIC_MODEL -> "semantic-models";
            case SAVED_QUERY -> "saved-queries";
            case GROUP, DOC, MACRO -> null;
        };
    }
}
