package dev.varve.project.manifest;

import dev.varve.diagnostic.SourcePosition;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A model's expected rows for given inputs. A test of a versioned model is one record for each version.
 *
 * @param model the tested model's name; its id is {@link #modelId()}
 * @param versions the {@code include} and {@code exclude} lists, in the shape of dbt's manifest
 * @param schema the tested model's
 */
public record UnitTest(
        Identity identity,
        String model,
        List<Given> given,
        Fixture expect,
        String description,
        @Nullable Overrides overrides,
        NodeConfig config,
        Dependencies dependsOn,
        @Nullable String schema,
        @Nullable Map<String, Object> versions,
        @Nullable Version version)
        implements Resource {

    /**
     * The rows that stand in for one input.
     *
     * @param input as written: a {@code ref()} or {@code source()} call, or {@code this}
     */
    public record Given(String input, Fixture fixture) {}

    /**
     * Rows, already read from CSV text or from a fixture file.
     *
     * @param format {@code dict}, {@code csv} or {@code sql}
     * @param rows empty for the format {@code sql}
     * @param sql the query, for the format {@code sql}
     * @param file the name of the fixture file that they came from
     */
    public record Fixture(
            String format,
            List<Map<String, Object>> rows,
            @Nullable String sql,
            @Nullable String file,
            SourcePosition position) {}

    /** Values that replace macros' results, vars and environment variables. */
    public record Overrides(Map<String, Object> macros, Map<String, Object> vars, Map<String, Object> envVars) {}

    @Override
    public ResourceType type() {
        return ResourceType.UNIT_TEST;
    }

    /** Only an enabled test has one. */
    public String modelId() {
        return dependsOn.nodes().get(0);
    }

    /** Tells apart the copies that the versions of its model have. */
    public String versionedName() {
        return version == null ? name() : name() + "_v" + version;
    }
}
