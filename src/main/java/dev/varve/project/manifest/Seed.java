package dev.varve.project.manifest;

import java.nio.file.Path;
import java.util.List;

/**
 * A CSV file that is loaded as a table.
 *
 * @param rootPath the absolute folder of the seed's package
 */
public record Seed(NodeCore core, Path rootPath, List<Constraint> constraints) implements Node {
    @Override
    public ResourceType type() {
        return ResourceType.SEED;
    }

    @Override
    public Seed withCore(NodeCore core) {
        return new Seed(core, rootPath, constraints);
    }

    public Path file() {
        return rootPath.resolve(originalFilePath());
    }
}
