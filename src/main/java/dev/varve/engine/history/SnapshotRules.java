package dev.varve.engine.history;

import dev.varve.diagnostic.VarveException;
import dev.varve.history.HardDeletes;
import dev.varve.history.MetaColumn;
import dev.varve.history.Rules;
import dev.varve.history.Settings;
import dev.varve.history.Strategy;
import dev.varve.project.manifest.Manifest;
import dev.varve.project.manifest.NodeConfig;
import dev.varve.project.manifest.Snapshot;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a snapshot's config as {@link Rules}. */
public final class SnapshotRules {
    private SnapshotRules() {}

    /** Refuses faulty settings of any snapshot among these resources, before anything has run. */
    public static void validate(Manifest manifest, Collection<String> ids) {
        for (String id : ids) {
            if (manifest.get(id) instanceof Snapshot snapshot) {
                try {
                    if (builtIn(snapshot.config()).isEmpty()) {
                        settings(snapshot.config());
                    }
                } catch (VarveException faulty) {
                    throw SnapshotJob.about(snapshot, faulty.diagnostic()).toException(faulty);
                }
            }
        }
    }

    /** Empty for a strategy that is a macro. */
    static Optional<Rules> builtIn(NodeConfig config) {
        String updatedAt = unlessBlank(config.string("updated_at"));
        Strategy strategy = switch (String.valueOf(config.string("strategy"))) {
            case "timestamp" -> new Strategy.Timestamp(Objects.requireNonNull(updatedAt));
            case "check" ->
                "all".equals(config.get("check_cols"))
                        ? new Strategy.CheckAll(updatedAt)
                        : new Strategy.CheckListed(config.strings("check_cols"), updatedAt);
            default -> null;
        };
        return Optional.ofNullable(strategy)
                .map(known -> of(config, config.strings("unique_key"), known, hardDeletes(config.values())));
    }

    static Rules of(NodeConfig config, List<String> key, Strategy strategy, HardDeletes hardDeletes) {
        Map<MetaColumn, String> renamed = new EnumMap<>(MetaColumn.class);
        for (MetaColumn column : MetaColumn.values()) {
            if (config.map("snapshot_meta_column_names").get(column.defaultName()) instanceof String name) {
                renamed.put(column, name);
            }
        }
        return new Rules(
                key,
                strategy,
                hardDeletes,
                renamed,
                unlessBlank(config.string("dbt_valid_to_current")),
                settings(config));
    }

    /** From a config, or from what a strategy's macro returned. */
    static HardDeletes hardDeletes(Map<String, Object> values) {
        for (HardDeletes kind : HardDeletes.values()) {
            if (kind.name().toLowerCase(Locale.ROOT).equals(values.get("hard_deletes"))) {
                return kind;
            }
        }
        return Boolean.TRUE.equals(values.get("invalidate_hard_deletes")) ? HardDeletes.INVALIDATE : HardDeletes.IGNORE;
    }

    private static Settings settings(NodeConfig config) {
        Object given = config.meta().get("varve");
        if (given instanceof Map<?, ?> shared) {
            // These two belong to the snapshot's contract.
            Map<?, ?> own = new LinkedHashMap<>(shared);
            own.keySet().removeAll(List.of("contract", "accepted_breaks"));
            return Settings.read(own);
        }
        return Settings.read(given);
    }

    private static @Nullable String unlessBlank(@Nullable String text) {
        return text == null || text.isBlank() ? null : text;
    }
}
