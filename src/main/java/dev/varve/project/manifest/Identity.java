package dev.varve.project.manifest;

import dev.varve.diagnostic.SourcePosition;
import java.util.List;

/**
 * What a resource is called and where it is declared.
 *
 * @param path below the resource's search folder, as in dbt's manifest
 * @param originalFilePath below the root of the resource's package
 * @param fqn empty for macros, docs and groups
 * @param position for messages; its file is relative to the root project
 */
public record Identity(
        String uniqueId,
        String name,
        String packageName,
        String path,
        String originalFilePath,
        List<String> fqn,
        SourcePosition position) {}
