package dev.varve.history.trials;

import dev.varve.history.DuplicateKeys;
import dev.varve.history.HardDeletes;
import dev.varve.history.MetaColumn;
import dev.varve.history.Rules;
import dev.varve.history.Settings;
import dev.varve.history.Strategy;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

/**
 * A snapshot's config, drawn at random.
 *
 * @param markerYear the year of {@code dbt_valid_to_current}, or 0 for none
 * @param guarded whether a run may delete at most half of the current rows
 */
record Config(
        Fixed fixed,
        Detection detection,
        HardDeletes hardDeletes,
        DuplicateKeys duplicates,
        boolean deletedWhen,
        int markerYear,
        boolean guarded,
        String endColumn) {

    /** What stays the same through a sequence. */
    record Fixed(boolean listKey, boolean flagDeleted, long undoRuns) {}

    enum Detection {
        TIMESTAMP,
        CHECK_PLAN,
        CHECK_ALL,
        CHECK_PLAN_BY_CLOCK,
        CHECK_ALL_BY_CLOCK;

        boolean isDated() {
            return this != CHECK_PLAN_BY_CLOCK && this != CHECK_ALL_BY_CLOCK;
        }
    }

    static Config random(Random random, boolean changeLog) {
        Fixed fixed =
                new Fixed(random.nextInt(4) == 0, random.nextInt(5) == 0, pick(random, 0L, 1L, 2L, 10L, 10L, 10L));
        return random(random, fixed, changeLog, "dbt_valid_to");
    }

    private static Config random(Random random, Fixed fixed, boolean changeLog, String endColumn) {
        Detection detection = changeLog || random.nextBoolean()
                ? pick(random, Detection.TIMESTAMP, Detection.CHECK_PLAN)
                : pick(random, Detection.values());
        DuplicateKeys ofState = detection.isDated() && random.nextBoolean() ? DuplicateKeys.LATEST : DuplicateKeys.FAIL;
        return new Config(
                fixed,
                detection,
                fixed.flagDeleted() ? HardDeletes.INVALIDATE : pick(random, HardDeletes.values()),
                changeLog ? DuplicateKeys.HISTORY : ofState,
                changeLog || random.nextInt(3) == 0,
                pick(random, 0, 0, 9999, 2999),
                !changeLog && random.nextInt(8) == 0,
                endColumn);
    }

    /** A change log keeps its meaning, so only its end marker changes. */
    Config changed(Random random) {
        Config other = random(random, fixed, readsChangeLog(), endColumn);
        return readsChangeLog()
                ? new Config(fixed, detection, hardDeletes, duplicates, true, other.markerYear, false, endColumn)
                : other;
    }

    Config renamed() {
        String other = endColumn.equals("ended_at") ? "dbt_valid_to" : "ended_at";
        return new Config(fixed, detection, hardDeletes, duplicates, deletedWhen, markerYear, guarded, other);
    }

    @SafeVarargs
    static <T> T pick(Random random, T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    boolean readsChangeLog() {
        return duplicates == DuplicateKeys.HISTORY;
    }

    boolean deletes(Row row) {
        return deletedWhen && row.gone();
    }

    boolean isDeletionRecord(Version version) {
        return version.flagged() && !fixed.flagDeleted();
    }

    Rules rules() {
        String updatedAt = detection.isDated() ? "updated_at" : null;
        Strategy strategy = switch (detection) {
            case TIMESTAMP -> new Strategy.Timestamp(updatedAt);
            case CHECK_PLAN, CHECK_PLAN_BY_CLOCK -> new Strategy.CheckListed(List.of("plan"), updatedAt);
            case CHECK_ALL, CHECK_ALL_BY_CLOCK -> new Strategy.CheckAll(updatedAt);
        };
        Settings settings = new Settings(
                duplicates,
                deletedWhen ? "gone" : null,
                strategy instanceof Strategy.CheckAll ? List.of("note") : List.of(),
                guarded ? 0.5 : null,
                null,
                fixed.flagDeleted(),
                fixed.undoRuns());
        return new Rules(
                fixed.listKey() ? List.of("id", "region") : List.of("id"),
                strategy,
                hardDeletes,
                Map.of(MetaColumn.VALID_TO, endColumn),
                markerYear == 0 ? null : "cast('" + markerYear + "-12-31' as timestamp)",
                settings);
    }

    /** As much of it as the macros read, as a project would write it. */
    Map<String, Object> forMacros() {
        Map<String, Object> config = new LinkedHashMap<>();
        config.put("unique_key", rules().key());
        config.put("strategy", "timestamp");
        config.put("updated_at", "updated_at");
        config.put("hard_deletes", hardDeletes.name().toLowerCase(Locale.ROOT));
        config.put("dbt_valid_to_current", rules().endMarker());
        config.put("snapshot_meta_column_names", Map.of("dbt_valid_to", endColumn));
        config.put("meta", Map.of("varve", Map.of("flag_deleted", fixed.flagDeleted())));
        return config;
    }
}
