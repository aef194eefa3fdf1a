package dev.varve.project.parse;

import dev.varve.project.config.Fields;
import dev.varve.project.manifest.Identity;
import dev.varve.project.manifest.NodeConfig;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * One item of a section of a properties file.
 *
 * @param fields rendered, apart from what the section defers
 * @param written the same before rendering
 */
record Entry(ProjectFile file, Section section, Fields fields, Fields written) {
    String name() {
        return fields.name();
    }

    String packageName() {
        return file.packageName();
    }

    /** The identity of a resource that this entry declares by its name alone. */
    Identity identity() {
        return file.identity(section.type(), name(), file.fqn(name()), fields.position());
    }

    List<Configs.Layer> configLayers() {
        return List.of(new Configs.Layer(fields.mapping("config")));
    }

    /** The tags of the config and those beside it, sorted. */
    List<String> sortedTags(NodeConfig config) {
        Set<String> tags = new TreeSet<>(fields.texts("tags"));
        tags.addAll(config.tags());
        return List.copyOf(tags);
    }
}
