package dev.varve.project.manifest;

import dev.varve.diagnostic.SourcePosition;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a properties file says about a resource, apart from its config.
 *
 * @param docBlocks ids of the docs blocks that the description uses
 * @param patchPath the properties file as {@code package://path}
 * @param position of the entry in that file
 */
public record Properties(
        String description,
        Map<String, ColumnInfo> columns,
        List<String> docBlocks,
        @Nullable String patchPath,
        @Nullable SourcePosition position) {
    public static final Properties NONE = new Properties("", Map.of(), List.of(), null, null);

    public Properties withColumns(Map<String, ColumnInfo> columns) {
        return new Properties(description, columns, docBlocks, patchPath, position);
    }
}
