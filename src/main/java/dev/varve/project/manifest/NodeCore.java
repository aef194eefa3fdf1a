package dev.varve.project.manifest;

import java.util.List;
import java.util.Map;

/** The parts that every {@link Node} has. */
public record NodeCore(
        Identity identity,
        Code code,
        NodeConfig config,
        Map<String, Object> unrenderedConfig,
        List<String> tags,
        Location location,
        Properties properties,
        Dependencies dependsOn) {

    public NodeCore withIdentity(Identity identity) {
        return new NodeCore(identity, code, config, unrenderedConfig, tags, location, properties, dependsOn);
    }

    public NodeCore withConfig(NodeConfig config) {
        return new NodeCore(identity, code, config, unrenderedConfig, tags, location, properties, dependsOn);
    }

    public NodeCore withLocation(Location location) {
        return new NodeCore(identity, code, config, unrenderedConfig, tags, location, properties, dependsOn);
    }

    public NodeCore withDependsOn(Dependencies dependsOn) {
        return new NodeCore(identity, code, config, unrenderedConfig, tags, location, properties, dependsOn);
    }

    public NodeCore withProperties(Properties properties) {
        return new NodeCore(identity, code, config, unrenderedConfig, tags, location, properties, dependsOn);
    }
}
