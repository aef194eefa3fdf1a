package dev.varve.history;

import dev.varve.warehouse.Column;
import dev.varve.warehouse.Dialect;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a snapshot keeps history. Settings that contradict each other cannot be put together.
 *
 * @param key the SQL expressions that together identify a record
 * @param renamed the meta columns that do not have their default names, as they are written in SQL
 * @param endMarker the SQL expression that open versions have as their end, or null for null
 */
public record Rules(
        List<String> key,
        Strategy strategy,
        HardDeletes hardDeletes,
        Map<MetaColumn, String> renamed,
        @Nullable String endMarker,
        Settings settings) {
    public Rules {
        if (settings.onDuplicateKey() != DuplicateKeys.FAIL && strategy.updatedAt() == null) {
            throw HistoryErrorCode.SNAPSHOT_INVALID_SETTING.refusal(
                    "on_duplicate_key needs updated_at to put a key's rows in order.",
                    "Set updated_at, or remove on_duplicate_key.");
        }
        if (settings.onDuplicateKey() == DuplicateKeys.HISTORY && strategy instanceof Strategy.Custom) {
            throw HistoryErrorCode.SNAPSHOT_INVALID_SETTING.refusal(
                    "on_duplicate_key: history does not work with a strategy written as a macro.",
                    "Use the built-in timestamp or check strategy.");
        }
        if (!settings.ignoredColumns().isEmpty() && strategy instanceof Strategy.CheckListed) {
            throw HistoryErrorCode.SNAPSHOT_INVALID_SETTING.refusal(
                    "ignore_cols goes with check_cols: all, not with a list of check_cols.",
                    "Leave the columns out of check_cols instead.");
        }
        boolean closesOnDeletion = hardDeletes == HardDeletes.INVALIDATE
                || (hardDeletes == HardDeletes.IGNORE && settings.deletedWhen() != null);
        if (settings.flagDeleted() && !closesOnDeletion) {
            throw HistoryErrorCode.SNAPSHOT_INVALID_SETTING.refusal(
                    "flag_deleted goes with hard_deletes: invalidate.",
                    "Set hard_deletes: invalidate, or remove flag_deleted.");
        }
    }

    /** A meta column's name as it is written in SQL. */
    public String name(MetaColumn column) {
        return renamed.getOrDefault(column, column.defaultName());
    }

    /** These rules for a table whose meta columns still have other names. */
    Rules withNames(Dialect dialect, Map<MetaColumn, Column> stored) {
        Map<MetaColumn, String> names = new EnumMap<>(MetaColumn.class);
        names.putAll(renamed);
        stored.forEach((role, column) -> names.put(role, dialect.quote(column.name())));
        return new Rules(key, strategy, hardDeletes, names, endMarker, settings);
    }

    /** Whether runs write the deletion flag. */
    boolean keepsFlag() {
        return recordsDeletions() || settings.flagDeleted();
    }

    boolean recordsDeletions() {
        return hardDeletes == HardDeletes.NEW_RECORD;
    }

    boolean readsChangeLog() {
        return settings.onDuplicateKey() == DuplicateKeys.HISTORY;
    }

    /** A change log may come in batches, so a key's absence from one says nothing. */
    boolean absenceDeletes() {
        return hardDeletes != HardDeletes.IGNORE && !readsChangeLog();
    }
}
