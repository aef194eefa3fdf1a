package dev.varve.project.manifest;

import dev.varve.diagnostic.SourcePosition;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A column as a properties file declares it.
 *
 * @param config the column's own {@code config}, with {@code meta} and {@code tags} always present
 * @param extra keys that dbt does not know and passes through
 */
public record ColumnInfo(
        String name,
        String description,
        @Nullable String dataType,
        List<Constraint> constraints,
        @Nullable Boolean quote,
        Map<String, Object> meta,
        List<String> tags,
        Map<String, Object> config,
        @Nullable String granularity,
        List<String> docBlocks,
        Map<String, Object> extra,
        SourcePosition position) {
    public ColumnInfo withConstraints(List<Constraint> constraints) {
        return new ColumnInfo(
                name,
                description,
                dataType,
                constraints,
                quote,
                meta,
                tags,
                config,
                granularity,
                docBlocks,
                extra,
                position);
    }
}
