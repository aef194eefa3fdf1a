package dev.varve.history;

import dev.varve.diagnostic.Suggestions;
import dev.varve.diagnostic.VarveException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The settings under {@code meta.varve}.
 *
 * @param deletedWhen a SQL condition that marks a source row as a deletion
 * @param ignoredColumns source columns whose changes do not count
 * @param flagDeleted whether a version that a deletion closed is flagged
 * @param undoRuns how many runs can be undone
 */
public record Settings(
        DuplicateKeys onDuplicateKey,
        @Nullable String deletedWhen,
        List<String> ignoredColumns,
        @Nullable Double maxDeletedFraction,
        @Nullable Double maxChangedFraction,
        boolean flagDeleted,
        long undoRuns) {
    private static final long DEFAULT_UNDO_RUNS = 10;
    private static final List<String> NAMES = List.of(
            "on_duplicate_key",
            "deleted_when",
            "ignore_cols",
            "max_deleted_fraction",
            "max_changed_fraction",
            "flag_deleted",
            "undo_runs");

    /** Reads the plain value of {@code meta.varve}, which is null where nothing is set. */
    public static Settings read(@Nullable Object value) {
        if (value != null && !(value instanceof Map)) {
            throw HistoryErrorCode.SNAPSHOT_INVALID_SETTING.refusal(
                    "meta.varve must be a mapping of settings.", "The settings are " + String.join(", ", NAMES) + ".");
        }
        Map<?, ?> given = value instanceof Map<?, ?> map ? map : Map.of();
        for (Object key : given.keySet()) {
            String name = String.valueOf(key);
            if (!NAMES.contains(name)) {
                throw HistoryErrorCode.SNAPSHOT_INVALID_SETTING.refusal(
                        "meta.varve has no setting '" + name + "'.",
                        Suggestions.hint(name, NAMES, "The settings are " + String.join(", ", NAMES) + "."));
            }
        }
        return new Settings(
                duplicateKeys(given.get("on_duplicate_key")),
                condition(given.get("deleted_when")),
                columns(given.get("ignore_cols")),
                fraction("max_deleted_fraction", given),
                fraction("max_changed_fraction", given),
                flag(given.get("flag_deleted")),
                runs(given.get("undo_runs")));
    }

    private static DuplicateKeys duplicateKeys(@Nullable Object value) {
        if (value == null) {
            return DuplicateKeys.FAIL;
        }
        List<String> choices = List.of("fail", "latest", "history");
        if (!choices.contains(value.toString())) {
            throw HistoryErrorCode.SNAPSHOT_INVALID_SETTING.refusal(
                    "meta.varve.on_duplicate_key cannot be '" + value + "'.",
                    Suggestions.hint(value.toString(), choices, "Choose fail, latest or history."));
        }
        return DuplicateKeys.valueOf(value.toString().toUpperCase(Locale.ROOT));
    }

    private static @Nullable String condition(@Nullable Object value) {
        if (value == null || (value instanceof String text && !text.isBlank())) {
            return (String) value;
        }
        throw wrong("deleted_when", value, "a SQL condition, such as \"op = 'D'\"");
    }

    private static List<String> columns(@Nullable Object value) {
        if (value == null) {
            return List.of();
        }
        List<?> names = value instanceof List<?> list ? list : List.of(value);
        if (!names.stream().allMatch(String.class::isInstance)) {
            throw wrong("ignore_cols", value, "a list of column names");
        }
        return names.stream().map(String.class::cast).toList();
    }

    private static @Nullable Double fraction(String name, Map<?, ?> given) {
        Object value = given.get(name);
        if (value == null) {
            return null;
        }
        if (value instanceof Number number && number.doubleValue() >= 0 && number.doubleValue() <= 1) {
            return number.doubleValue();
        }
        throw wrong(name, value, "a number from 0 to 1, such as 0.2");
    }

    private static boolean flag(@Nullable Object value) {
        if (value != null && !(value instanceof Boolean)) {
            throw wrong("flag_deleted", value, "true or false");
        }
        return Boolean.TRUE.equals(value);
    }

    private static long runs(@Nullable Object value) {
        if (value == null) {
            return DEFAULT_UNDO_RUNS;
        }
        if (value instanceof Long count && count >= 0) {
            return count;
        }
        throw wrong("undo_runs", value, "a whole number, 0 or more");
    }

    private static VarveException wrong(String name, Object value, String wanted) {
        return HistoryErrorCode.SNAPSHOT_INVALID_SETTING.refusal(
                "meta.varve." + name + " cannot be '" + value + "'.", "Give it " + wanted + ".");
    }
}
