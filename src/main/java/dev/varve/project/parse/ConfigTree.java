package dev.varve.project.parse;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.format.Plain;
import dev.varve.format.YamlMap;
import dev.varve.project.config.Fields;
import dev.varve.project.config.ProjectErrorCode;
import dev.varve.project.config.ProjectSettings;
import dev.varve.project.config.SettingsFile;
import dev.varve.project.config.Warnings;
import dev.varve.project.manifest.NodeConfig;
import dev.varve.project.manifest.ResourceType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One block of dbt_project.yml, such as {@code models}: settings at each level of a tree of packages and folders. */
final class ConfigTree {
    private final String path;
    private final SourcePosition position;
    private final Fields rendered;
    private final Map<String, Object> unrendered = new LinkedHashMap<>();
    private final Map<String, ConfigTree> children = new LinkedHashMap<>();
    private final Map<ResourceType, NodeConfig> shared = new ConcurrentHashMap<>();
    private volatile boolean reached;

    static ConfigTree of(ProjectSettings project, String block) {
        String key = block.equals("data_tests") && project.rendered().containsKey("tests") ? "tests" : block;
        return new ConfigTree(key, new Fields(project.rendered(), SettingsFile.NAME), key, project.unrendered());
    }

    private ConfigTree(String path, Fields parent, String ownKey, Map<String, Object> writtenParent) {
        Fields level = parent.mapping(ownKey);
        Map<String, Object> written = Plain.map(writtenParent.get(ownKey));
        YamlMap own = level.values().emptyCopy();
        this.path = path;
        this.position = parent.position(ownKey);
        this.rendered = new Fields(own, "the settings for " + path);
        for (String key : level.values().keySet()) {
            Object value = level.get(key);
            boolean marked = key.startsWith("+");
            if (!marked && value instanceof Map) {
                children.put(key, new ConfigTree(path + "." + key, level, key, written));
            } else {
                String name = marked ? key.substring(1).strip() : key;
                unrendered.put(name, written.getOrDefault(key, value));
                if (marked || value != null) {
                    own.put(name, value, level.position(key).line());
                }
            }
        }
    }

    /** The levels that apply to a resource, from the most general. */
    List<ConfigTree> levelsFor(List<String> fqn) {
        List<ConfigTree> levels = new ArrayList<>();
        ConfigTree level = this;
        for (int depth = 0; level != null; depth++) {
            level.reached = true;
            levels.add(level);
            level = depth < fqn.size() ? level.children.get(fqn.get(depth)) : null;
        }
        return levels;
    }

    ConfigTree deepestFor(List<String> fqn) {
        List<ConfigTree> levels = levelsFor(fqn);
        return levels.get(levels.size() - 1);
    }

    /** The one config of all the resources that end at this level and have no settings of their own. */
    NodeConfig shared(ResourceType type, Supplier<NodeConfig> config) {
        NodeConfig known = shared.get(type);
        return known != null ? known : shared.computeIfAbsent(type, unseen -> config.get());
    }

    Fields rendered() {
        return rendered;
    }

    Map<String, Object> unrendered() {
        return unrendered;
    }

    /** Warns of each level below this one that has settings and that no resource has asked for. */
    void warnOfUnused(Set<String> knownKeys, Warnings warnings) {
        children.forEach((name, child) -> {
            if (!child.reached && !child.rendered.values().isEmpty()) {
                String hint = knownKeys.contains(name)
                        ? "Write '+" + name + "' if it is a setting; without the plus it is taken for a folder."
                        : "A path is a package's name, then its folders, then a resource's name.";
                warnings.add(
                        "UnusedResourceConfigPath",
                        ProjectErrorCode.UNUSED_SETTING.at(
                                child.position, "The settings for " + child.path + " apply to no resource", hint));
            }
            child.warnOfUnused(knownKeys, warnings);
        });
    }

    boolean isEmpty() {
        return children.isEmpty() && unrendered.isEmpty();
    }

    /** Visits the settings of each level that a resource has used. */
    void forEachReached(Consumer<Fields> visitor) {
        if (reached) {
            visitor.accept(rendered);
            children.values().forEach(child -> child.forEachReached(visitor));
        }
    }
}
