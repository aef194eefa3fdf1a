package dev.varve.project.manifest;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A resource that compiles or builds: an entry of {@code nodes} in dbt's manifest. */
public sealed interface Node extends Resource
        permits Model, Seed, Snapshot, DataTest, Operation, Analysis, UserFunction {
    NodeCore core();

    /** The same node with other common parts. */
    Node withCore(NodeCore core);

    @Override
    default Identity identity() {
        return core().identity();
    }

    @Override
    default NodeConfig config() {
        return core().config();
    }

    @Override
    default Map<String, Object> unrenderedConfig() {
        return core().unrenderedConfig();
    }

    @Override
    default Dependencies dependsOn() {
        return core().dependsOn();
    }

    @Override
    default List<String> tags() {
        return core().tags();
    }

    default Location location() {
        return core().location();
    }

    default @Nullable String database() {
        return location().database();
    }

    default String schema() {
        return location().schema();
    }

    default String alias() {
        return location().identifier();
    }

    /** Null for a node that builds no relation, such as an ephemeral model or a test that stores no failures. */
    default @Nullable String relationName() {
        return location().relationName();
    }

    default Code code() {
        return core().code();
    }

    default String rawCode() {
        return code().text();
    }

    default Properties properties() {
        return core().properties();
    }

    default String description() {
        return properties().description();
    }

    default Map<String, ColumnInfo> columns() {
        return properties().columns();
    }

    default boolean isEphemeral() {
        return config().materialized().equals("ephemeral");
    }

    /** The constraints of the node as a whole. Columns hold their own. */
    default List<Constraint> constraints() {
        return List.of();
    }
}
