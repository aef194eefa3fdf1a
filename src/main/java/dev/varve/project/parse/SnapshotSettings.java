package dev.varve.project.parse;

import dev.varve.diagnostic.Suggestions;
import dev.varve.diagnostic.VarveException;
import dev.varve.jinja.Values;
import dev.varve.project.config.ProjectErrorCode;
import dev.varve.project.manifest.MacroIndex;
import dev.varve.project.manifest.NodeConfig;
import dev.varve.project.manifest.Snapshot;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Refuses a snapshot whose settings have a gap or a conflict, before anything runs. */
final class SnapshotSettings {
    private static final List<String> HARD_DELETES = List.of("ignore", "invalidate", "new_record");

    private final Snapshot snapshot;
    private final NodeConfig config;
    private final Configs.Resolved resolved;

    private SnapshotSettings(Snapshot snapshot, Configs.Resolved resolved) {
        this.snapshot = snapshot;
        this.config = snapshot.config();
        this.resolved = resolved;
    }

    static void check(Snapshot snapshot, Configs.Resolved resolved, MacroIndex macros) {
        SnapshotSettings settings = new SnapshotSettings(snapshot, resolved);
        settings.require("strategy", "Set it to timestamp, with updated_at, or to check, with check_cols.");
        settings.require(
                "unique_key", "Set it to the column, or the list of columns, that identifies a row of the source.");
        settings.checkStrategy(macros);
        settings.checkHardDeletes();
        settings.checkMetaColumnNames();
    }

    private void checkStrategy(MacroIndex macros) {
        String strategy = Values.str(config.get("strategy"));
        switch (strategy) {
            case "timestamp" -> {
                require("updated_at", "The timestamp strategy needs the column that says when a row last changed.");
                if (Values.isTrue(config.get("check_cols"))) {
                    throw error(
                            "check_cols",
                            "has check_cols, which the timestamp strategy does not use",
                            "Remove check_cols, or set the strategy to check.");
                }
            }
            case "check" -> {
                require("check_cols", "The check strategy needs a list of the columns to compare, or the word all.");
                if (config.get("check_cols") instanceof String text && !text.equals("all")) {
                    throw error(
                            "check_cols",
                            "has check_cols '" + text + "', which is neither a list nor the word all",
                            "Write it as ['" + text + "'].");
                }
            }
            default -> {
                int dot = strategy.indexOf('.');
                String name = "snapshot_" + strategy.substring(dot + 1) + "_strategy";
                if ((dot < 0
                                ? macros.resolve(snapshot.packageName(), name)
                                : macros.find(strategy.substring(0, dot), name))
                        == null) {
                    throw error(
                            "strategy",
                            "has the unknown strategy '" + strategy + "'",
                            Suggestions.hint(
                                    strategy,
                                    List.of("timestamp", "check"),
                                    "Use timestamp or check, or define the macro " + name + "."));
                }
            }
        }
    }

    private void checkHardDeletes() {
        String hardDeletes = config.string("hard_deletes");
        if (hardDeletes == null) {
            return;
        }
        if (config.get("invalidate_hard_deletes") != null) {
            throw error(
                    "invalidate_hard_deletes",
                    "sets both hard_deletes and invalidate_hard_deletes",
                    "Remove invalidate_hard_deletes, which is the older way to write 'hard_deletes: invalidate'.");
        }
        if (!HARD_DELETES.contains(hardDeletes)) {
            throw error(
                    "hard_deletes",
                    "has the unknown hard_deletes '" + hardDeletes + "'",
                    Suggestions.hint(hardDeletes, HARD_DELETES, "Use ignore, invalidate or new_record."));
        }
    }

    private void checkMetaColumnNames() {
        String key = "snapshot_meta_column_names";
        Set<String> names = new HashSet<>();
        config.map(key).forEach((standard, custom) -> {
            String name = Values.isTrue(custom) ? Values.str(custom) : standard;
            if (!names.add(name)) {
                throw error(key, "gives two columns the name '" + name + "' in " + key, "Give each its own name.");
            }
        });
    }

    private void require(String key, String hint) {
        if (!Values.isTrue(config.get(key))) {
            throw error(
                    key,
                    "has no " + key,
                    Suggestions.nearest(key, config.values().keySet())
                            .map(near -> "Is '" + near + "' a misspelling of it?")
                            .orElse(hint));
        }
    }

    private VarveException error(String key, String problem, String hint) {
        return ProjectErrorCode.INVALID_SNAPSHOT.error(
                resolved.position(key, snapshot.position()), Wording.the(snapshot) + " " + problem, hint);
    }
}
