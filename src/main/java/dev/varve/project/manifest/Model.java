package dev.varve.project.manifest;

import java.time.OffsetDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A query that builds a relation.
 *
 * @param constraints those of the model as a whole; columns hold their own
 * @param primaryKey inferred from constraints and tests, as dbt does
 * @param timeSpine in the shape of dbt's manifest
 */
public record Model(
        NodeCore core,
        Contract contract,
        List<Constraint> constraints,
        Versioning versioning,
        List<String> primaryKey,
        @Nullable Map<String, Object> timeSpine)
        implements Node {

    /**
     * A model's place among its versions.
     *
     * @param pointer where the view over this version goes, if it is the latest and has a {@code latest_version_pointer}
     */
    public record Versioning(
            @Nullable Version version,
            @Nullable Version latestVersion,
            @Nullable OffsetDateTime deprecationDate,
            @Nullable Location pointer) {
        public static final Versioning NONE = new Versioning(null, null, null, null);
    }

    @Override
    public ResourceType type() {
        return ResourceType.MODEL;
    }

    @Override
    public Model withCore(NodeCore core) {
        return new Model(core, contract, constraints, versioning, primaryKey, timeSpine);
    }

    public Access access() {
        String access = config().string("access");
        return access == null ? Access.PROTECTED : Access.valueOf(access.toUpperCase(Locale.ROOT));
    }

    public @Nullable Version version() {
        return versioning.version();
    }

    public @Nullable Version latestVersion() {
        return versioning.latestVersion();
    }

    public @Nullable OffsetDateTime deprecationDate() {
        return versioning.deprecationDate();
    }

    /** False for a model without versions. */
    public boolean isLatestVersion() {
        Version version = version();
        return version != null && version.equals(latestVersion());
    }

    @Override
    public String label() {
        return version() == null ? name() : name() + ".v" + version();
    }
}
