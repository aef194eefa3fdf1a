package dev.varve.history.trials;

import static dev.varve.history.trials.Config.pick;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** A source of a few keys that misbehaves: its clock lags and runs ahead, and rows vanish, return and repeat. */
final class RandomSource {
    static final int KEYS = 6;

    private final Random random;
    private final Map<Integer, Row> present = new TreeMap<>();
    private final Map<Integer, Row> lastSeen = new HashMap<>();
    private final Map<List<Integer>, Row> logged = new HashMap<>();

    RandomSource(Random random) {
        this.random = random;
    }

    /** The rows that the next run finds, now and then with a fault. */
    List<Row> next(Config config, int now) {
        List<Row> rows = config.readsChangeLog() ? batch() : state(now);
        if (!rows.isEmpty() && random.nextInt(7) == 0) {
            Row row = rows.get(random.nextInt(rows.size()));
            rows.add(pick(
                    random,
                    row,
                    new Row(row.id(), "rival", 0, row.updatedAt(), false),
                    config.readsChangeLog() ? row : row(row.id(), row.updatedAt() + pick(random, -1, 1)),
                    row(null, now),
                    new Row(KEYS, "undated", 0, null, false)));
        }
        return rows;
    }

    private List<Row> state(int now) {
        for (int key = 0; key < KEYS; key++) {
            Row last = lastSeen.get(key);
            int roll = random.nextInt(10);
            if (roll < 2) {
                present.remove(key);
            } else if (last == null || roll < 7) {
                int before = last == null ? now - 30 : last.updatedAt();
                present.put(key, row(key, pick(random, now - 3, now - 3, now, now - 10, now + 15, before, before - 1)));
                lastSeen.put(key, present.get(key));
            } else if (roll < 9) {
                present.put(key, last);
            }
        }
        return new ArrayList<>(present.values());
    }

    /** Changes from any time, some of which have arrived before. */
    private List<Row> batch() {
        List<Row> rows = new ArrayList<>();
        for (int count = random.nextInt(9); count > 0; count--) {
            rows.add(logged.computeIfAbsent(
                    List.of(random.nextInt(3), 100 + 5 * random.nextInt(10)), at -> row(at.get(0), at.get(1))));
        }
        return rows;
    }

    /** Two extracts from before any row of the source. */
    List<Row> extracts() {
        List<Row> rows = new ArrayList<>();
        for (int key = 0; key < KEYS; key++) {
            for (int time : List.of(10, 20)) {
                if (key == 0 || random.nextBoolean()) {
                    rows.add(new Row(key, pick(random, "free", "team"), 0, time, false));
                }
            }
        }
        return rows;
    }

    private Row row(Integer key, int time) {
        return new Row(
                key, pick(random, "free", "team", "team", null), random.nextInt(2), time, random.nextInt(4) == 0);
    }
}
