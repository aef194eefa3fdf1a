package dev.varve.history.trials;

import static dev.varve.history.trials.Config.pick;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.history.DuplicateKeys;
import dev.varve.history.HardDeletes;
import dev.varve.history.Maintenance;
import dev.varve.history.trials.Config.Detection;
import dev.varve.history.trials.Subject.Stored;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A table of arbitrary periods and ids. {@code check} must judge it rightly, and one {@code repair} must mend it. */
final class RandomDamage {
    private static final LocalDateTime MARKER = LocalDateTime.of(9999, 12, 31, 0, 0);
    private static final int KEYS = 3;

    private RandomDamage() {}

    static void play(Random random, Subject subject, List<String> story) {
        Config config = new Config(
                new Config.Fixed(random.nextBoolean(), false, 10),
                Detection.TIMESTAMP,
                pick(random, HardDeletes.IGNORE, HardDeletes.INVALIDATE),
                DuplicateKeys.FAIL,
                false,
                pick(random, 0, MARKER.getYear()),
                false,
                "dbt_valid_to");
        List<Stored> damaged = rows(random, config.markerYear() == 0 ? null : MARKER);
        story.add(config.toString());
        damaged.forEach(row -> story.add(row.version() + " " + row.id()));
        subject.run(config, List.of(), 100);
        subject.insert(damaged);
        if (random.nextInt(3) == 0) {
            story.add("archive before 4");
            subject.archive(config, 4);
        }
        assertThat(subject.faults(config) == 0).as("no findings").isEqualTo(Promise.isKept(damaged));

        subject.maintain(config, Maintenance::repair);
        List<Stored> mended = subject.stored(config);
        Promise.assertKept(mended);
        assertThat(subject.faults(config)).as("faults after repair").isZero();
        List<Row> later = new ArrayList<>();
        for (int key = 0; key < KEYS; key++) {
            compareKey(key, damaged, mended);
            later.add(new Row(key, "later", 0, random.nextInt(9), false));
        }
        story.add("run over " + later);
        subject.run(config, later, 110);
        Promise.assertKept(subject.stored(config));
    }

    /** A record that was current stays so, and one that was sound and shared no id is left alone. */
    private static void compareKey(int key, List<Stored> damaged, List<Stored> mended) {
        List<Stored> before = ofKey(key, damaged);
        List<Stored> after = ofKey(key, mended);
        if (before.stream().anyMatch(row -> row.version().isOpen())) {
            assertThat(after).anyMatch(row -> row.version().isOpen());
        }
        if (Promise.isKept(before) && before.stream().noneMatch(row -> row.id().equals("shared"))) {
            assertThat(after).containsExactlyInAnyOrderElementsOf(before);
        }
    }

    private static List<Stored> ofKey(int key, List<Stored> rows) {
        return rows.stream().filter(row -> row.version().row().id() == key).toList();
    }

    private static List<Stored> rows(Random random, LocalDateTime marker) {
        List<Stored> rows = new ArrayList<>();
        for (int count = 2 + random.nextInt(8); count > 0; count--) {
            int from = 1 + random.nextInt(6);
            Integer to = pick(random, null, null, from - 1, from, from + 1, from + 1, from + 2, from + 4);
            Row row = new Row(random.nextInt(KEYS), pick(random, "free", "team"), 0, from, false);
            rows.add(new Stored(
                    new Version(row, from, from, to, false),
                    random.nextInt(4) == 0 ? "shared" : "id" + count,
                    Row.EPOCH.plusHours(from),
                    to == null ? marker : Row.EPOCH.plusHours(to)));
        }
        return rows;
    }
}
