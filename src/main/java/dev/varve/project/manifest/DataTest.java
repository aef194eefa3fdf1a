package dev.varve.project.manifest;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A query for failing rows.
 *
 * @param generic null for a singular test
 */
public record DataTest(NodeCore core, @Nullable Generic generic) implements Node {
    /** The name under which a generic test's code expects its rendered arguments. */
    public static final String ARGUMENTS_NAME = "_dbt_generic_test_kwargs";

    /**
     * One use of a {@code test} block in a properties file.
     *
     * @param name the block's name, such as {@code not_null}
     * @param namespace the package written before the name
     * @param arguments dbt's {@code test_metadata.kwargs}, not yet rendered, with {@code model} and {@code column_name}
     * @param fileKeyName the entry that holds the test, such as {@code models.orders}
     * @param attachedNode the id of the tested node; null for a source
     * @param group the tested node's
     */
    public record Generic(
            String name,
            @Nullable String namespace,
            Map<String, Object> arguments,
            @Nullable String columnName,
            String fileKeyName,
            @Nullable String attachedNode,
            @Nullable String group) {}

    @Override
    public ResourceType type() {
        return ResourceType.TEST;
    }

    @Override
    public DataTest withCore(NodeCore core) {
        return new DataTest(core, generic);
    }

    @Override
    public @Nullable String group() {
        return generic != null && generic.group() != null ? generic.group() : Node.super.group();
    }
}
