package dev.varve.history.trials;

import static java.util.Comparator.comparing;

import dev.varve.history.DuplicateKeys;
import dev.varve.history.HardDeletes;
import dev.varve.history.HistoryErrorCode;
import dev.varve.history.trials.Config.Detection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What a snapshot should hold, by the rules of docs/history-reference.md, worked out a key at a time.
 *
 * @param versions each key's versions, oldest first
 * @param changes for a change log, every change that has arrived
 */
record Model(List<Version> versions, List<Row> changes) {
    static final Model EMPTY = new Model(List.of(), List.of());

    /** Why a run over this source must be refused, if it must. */
    Optional<HistoryErrorCode> refusal(Config config, List<Row> source, int now) {
        if (source.stream().anyMatch(row -> row.id() == null)) {
            return Optional.of(HistoryErrorCode.SNAPSHOT_NULL_KEY);
        }
        if (config.detection().isDated() && source.stream().anyMatch(row -> row.updatedAt() == null)) {
            return Optional.of(HistoryErrorCode.SNAPSHOT_NULL_UPDATED_AT);
        }
        if (byKey(source).values().stream().anyMatch(rows -> isAmbiguous(config.duplicates(), rows))) {
            return Optional.of(HistoryErrorCode.SNAPSHOT_DUPLICATE_KEY);
        }
        if (config.guarded()) {
            List<Integer> before = currentKeys(config);
            List<Integer> after = after(config, source, now).currentKeys(config);
            if (before.stream().filter(key -> !after.contains(key)).count() * 2 > before.size()) {
                return Optional.of(HistoryErrorCode.SNAPSHOT_MASS_CHANGE);
            }
        }
        return Optional.empty();
    }

    private static boolean isAmbiguous(DuplicateKeys duplicates, List<Row> rows) {
        return switch (duplicates) {
            case FAIL -> rows.size() > 1;
            case LATEST -> ties(latest(rows), rows);
            case HISTORY -> rows.stream().anyMatch(row -> ties(row, rows));
        };
    }

    private static boolean ties(Row row, List<Row> rows) {
        return rows.stream().anyMatch(other -> other.updatedAt().equals(row.updatedAt()) && !other.equals(row));
    }

    private static Row latest(List<Row> rows) {
        return rows.stream().max(comparing(Row::updatedAt)).orElseThrow();
    }

    Model after(Config config, List<Row> source, int now) {
        if (config.readsChangeLog()) {
            return ofChanges(
                    config,
                    Stream.concat(changes.stream(), source.stream()).distinct().toList());
        }
        Map<Integer, List<Row>> rows = byKey(source);
        versions.forEach(version -> rows.putIfAbsent(version.row().id(), List.of()));
        List<Version> result = new ArrayList<>();
        rows.forEach((key, found) -> {
            Timeline timeline = new Timeline(
                    config,
                    versions.stream()
                            .filter(version -> version.row().id().equals(key))
                            .toList());
            if (found.isEmpty()) {
                timeline.vanish(now);
            } else {
                timeline.observe(latest(found), now);
            }
            result.addAll(timeline.versions);
        });
        return new Model(result, List.of());
    }

    /** The changes in order of time, so the order in which they arrived has no way to matter. */
    private static Model ofChanges(Config config, List<Row> changes) {
        List<Version> result = new ArrayList<>();
        for (List<Row> rows : byKey(changes).values()) {
            Timeline timeline = new Timeline(config, List.of());
            rows.stream().sorted(comparing(Row::updatedAt)).forEach(row -> timeline.observe(row, row.updatedAt()));
            result.addAll(timeline.versions);
        }
        return new Model(result, changes);
    }

    Model without(int key) {
        return new Model(
                versions.stream().filter(version -> version.row().id() != key).toList(),
                changes.stream().filter(row -> row.id() != key).toList());
    }

    List<Row> asOf(Config config, int time) {
        return versions.stream()
                .filter(version -> version.covers(time) && !config.isDeletionRecord(version))
                .map(Version::row)
                .toList();
    }

    List<Integer> currentKeys(Config config) {
        return asOf(config, Integer.MAX_VALUE).stream().map(Row::id).toList();
    }

    private static Map<Integer, List<Row>> byKey(List<Row> rows) {
        Map<Integer, List<Row>> grouped = new TreeMap<>();
        rows.forEach(row ->
                grouped.computeIfAbsent(row.id(), key -> new ArrayList<>()).add(row));
        return grouped;
    }

    /** One key's versions. */
    private static final class Timeline {
        private final Config config;
        private final List<Version> versions;

        Timeline(Config config, List<Version> versions) {
            this.config = config;
            this.versions = new ArrayList<>(versions);
        }

        void observe(Row row, int now) {
            int at = config.detection().isDated() ? row.updatedAt() : now;
            if (versions.isEmpty()) {
                if (!config.deletes(row)) {
                    versions.add(new Version(row, at, at, null, false));
                }
                return;
            }
            Version last = last();
            int floor = last.isOpen() ? last.from() : last.to();
            int start = at > floor ? at : Math.max(now, floor);
            boolean live = last.isOpen() && !config.isDeletionRecord(last);
            if (live && config.detection().isDated() && at < last.seen()) {
                return;
            }
            if (config.deletes(row)) {
                if (live) {
                    delete(row, start);
                }
            } else if (!live || differs(last, row, at)) {
                close(start, false);
                versions.add(new Version(row, at, start, null, false));
            }
        }

        void vanish(int now) {
            Version last = last();
            int time = Math.max(now, last.from());
            if (last.isOpen() && config.hardDeletes() != HardDeletes.IGNORE) {
                // As in dbt, invalidate also closes a deletion record that new_record left open.
                if (!config.isDeletionRecord(last) || config.hardDeletes() == HardDeletes.INVALIDATE) {
                    delete(last.row(), time);
                }
            }
        }

        private boolean differs(Version open, Row row, int at) {
            Row old = open.row();
            Detection detection = config.detection();
            return switch (detection) {
                case TIMESTAMP -> at > open.seen();
                case CHECK_PLAN, CHECK_PLAN_BY_CLOCK -> !Objects.equals(old.plan(), row.plan());
                case CHECK_ALL, CHECK_ALL_BY_CLOCK ->
                    !row.equals(new Row(old.id(), old.plan(), row.note(), old.updatedAt(), old.gone()));
            };
        }

        private void delete(Row row, int time) {
            close(time, config.fixed().flagDeleted());
            if (config.hardDeletes() == HardDeletes.NEW_RECORD) {
                versions.add(new Version(row, time, time, null, true));
            }
        }

        private void close(int time, boolean flag) {
            if (last().isOpen()) {
                versions.set(versions.size() - 1, last().closedAt(time, flag));
            }
        }

        private Version last() {
            return versions.get(versions.size() - 1);
        }
    }
}
