package dev.varve.history.trials;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.varve.diagnostic.VarveException;
import dev.varve.history.Counts;
import dev.varve.history.HistoryErrorCode;
import dev.varve.history.HistoryReader;
import dev.varve.history.Maintenance;
import dev.varve.history.trials.Subject.Stored;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** One random life of a snapshot. After every step the table must keep the promise and hold what the model holds. */
final class Sequence {
    /** How things stood before a run that can be undone. */
    private record Past(Model model, List<Stored> stored) {}

    private final Random random;
    private final Subject subject;
    private final RandomSource source;
    private final List<Past> undoable = new ArrayList<>();
    private final List<String> steps;
    private Config config;
    private Model model = Model.EMPTY;
    private List<Stored> stored = List.of();
    private boolean built;
    private int now = 100;

    /** @param steps receives a line for each step */
    Sequence(Random random, Subject subject, boolean changeLog, List<String> steps) {
        this.steps = steps;
        this.random = random;
        this.subject = subject;
        this.source = new RandomSource(random);
        this.config = Config.random(random, changeLog);
        steps.add(config.toString());
    }

    Config config() {
        return config;
    }

    Model model() {
        return model;
    }

    List<Stored> stored() {
        return stored;
    }

    void play() {
        while (!built) {
            run();
        }
        for (int left = 2 + random.nextInt(5); left > 0; left--) {
            switch (random.nextInt(20)) {
                case 0, 1, 2 -> reconfigure();
                case 3, 4, 5 -> undo();
                case 6, 7 -> archive();
                case 8 -> erase();
                case 9 -> pickRareCommand();
                default -> run();
            }
        }
        compareAnswers();
    }

    private void pickRareCommand() {
        switch (random.nextInt(3)) {
            case 0 -> migrate();
            case 1 -> backfillAndUndo();
            default -> audit();
        }
    }

    private void reconfigure() {
        config = config.changed(random);
        steps.add(config.toString());
        run();
    }

    private void run() {
        now += 10;
        List<Row> rows = source.next(config, now);
        steps.add("run at " + now + " over " + rows);
        Optional<HistoryErrorCode> refusal = model.refusal(config, rows, now);
        if (refusal.isPresent()) {
            assertRefused(refusal.get(), () -> subject.run(config, rows, now));
            return;
        }
        Counts previewed = random.nextInt(10) == 0 ? subject.preview(config, rows, now) : null;
        Counts counts = subject.run(config, rows, now);
        if (previewed != null) {
            assertThat(previewed).as("the dry run's counts").isEqualTo(counts);
        }
        built = true;
        undoable.add(new Past(model, stored));
        if (undoable.size() > config.fixed().undoRuns()) {
            undoable.remove(0);
        }
        model = model.after(config, rows, now);
        compareRows();
        assertThat(stored)
                .filteredOn(row -> row.version().isOpen())
                .allMatch(
                        row -> (row.end() == null ? 0 : row.end().getYear()) == config.markerYear(), "has the marker");
    }

    private void undo() {
        steps.add("undo");
        if (undoable.isEmpty()) {
            assertRefused(HistoryErrorCode.SNAPSHOT_CANNOT_UNDO, () -> subject.maintain(config, Maintenance::undo));
            return;
        }
        subject.maintain(config, Maintenance::undo);
        Past past = undoable.remove(undoable.size() - 1);
        model = past.model();
        assertHolds(past.stored());
    }

    private void archive() {
        int before = 90 + random.nextInt(now - 60);
        steps.add("archive before " + before);
        subject.archive(config, before);
        assertHolds(stored);
    }

    private void erase() {
        int key = random.nextInt(RandomSource.KEYS / 2) | (config.fixed().listKey() ? 1 : 0);
        steps.add("erase " + key);
        List<String> parts = config.fixed().listKey() ? List.of("" + key, "north") : List.of("" + key);
        subject.maintain(config, table -> table.erase(parts));
        model = model.without(key);
        undoable.replaceAll(past -> new Past(past.model().without(key), without(key, past.stored())));
        assertHolds(without(key, stored));
    }

    private static List<Stored> without(int key, List<Stored> rows) {
        return rows.stream().filter(row -> row.version().row().id() != key).toList();
    }

    private void migrate() {
        config = config.renamed();
        steps.add("migrate to " + config.endColumn());
        subject.maintain(config, Maintenance::migrate);
        assertHolds(stored);
    }

    private void backfillAndUndo() {
        if (config.fixed().undoRuns() == 0) {
            return;
        }
        List<Row> extracts = source.extracts();
        steps.add("backfill from " + extracts + ", and undo");
        assertThat(subject.backfill(config, extracts, now)).isTrue();
        List<Stored> filled = subject.stored(config);
        Promise.assertKept(filled);
        assertThat(filled.containsAll(stored)).as("earlier rows are kept").isTrue();
        HistoryReader reader = subject.reader(config);
        for (Row row : extracts) {
            assertThat(subject.asOf(reader, row.updatedAt()))
                    .anyMatch(found -> found.id().equals(row.id()) && row.plan().equals(found.plan()));
        }
        subject.maintain(config, Maintenance::undo);
        assertHolds(stored);
    }

    private void audit() {
        steps.add("check and repair");
        assertThat(subject.faults(config)).isZero();
    }

    /** At the very instants of some changes, where a closed period would give two answers. */
    private void compareAnswers() {
        HistoryReader reader = subject.reader(config);
        for (int asked = 0; asked < 3 && !stored.isEmpty(); asked++) {
            Version version = model.versions().get(random.nextInt(stored.size()));
            int time = (version.isOpen() ? version.from() : version.to()) - random.nextInt(2);
            steps.add("as of " + time);
            assertThat(subject.asOf(reader, time)).isEqualTo(model.asOf(config, time));
        }
    }

    private void assertRefused(HistoryErrorCode code, Runnable command) {
        assertThatExceptionOfType(VarveException.class)
                .isThrownBy(command::run)
                .satisfies(refusal ->
                        assertThat(refusal.code()).as(refusal.getMessage()).isEqualTo(code));
        if (built) {
            assertHolds(stored);
        }
    }

    private void assertHolds(List<Stored> exactly) {
        compareRows();
        assertThat(stored).containsExactlyInAnyOrderElementsOf(exactly);
    }

    private void compareRows() {
        stored = subject.stored(config);
        Promise.assertKept(stored);
        assertThat(stored.stream().map(Stored::version)).containsExactlyInAnyOrderElementsOf(model.versions());
    }
}
