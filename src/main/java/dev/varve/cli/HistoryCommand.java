package dev.varve.cli;

import static dev.varve.engine.history.command.HistoryFlags.APPLY;
import static dev.varve.engine.history.command.HistoryFlags.AS_OF;
import static dev.varve.engine.history.command.HistoryFlags.AS_OF_COLUMN;
import static dev.varve.engine.history.command.HistoryFlags.BEFORE;
import static dev.varve.engine.history.command.HistoryFlags.EXTRACTS;
import static dev.varve.engine.history.command.HistoryFlags.FROM_TIME;
import static dev.varve.engine.history.command.HistoryFlags.KEY;
import static dev.varve.engine.history.command.HistoryFlags.LIMIT;
import static dev.varve.engine.history.command.HistoryFlags.NAME;
import static dev.varve.engine.history.command.HistoryFlags.OPTIONAL_NAME;
import static dev.varve.engine.history.command.HistoryFlags.OUTPUT;
import static dev.varve.engine.history.command.HistoryFlags.TO_TIME;

import dev.varve.engine.history.command.CheckTask;
import dev.varve.engine.history.command.ReadTasks;
import dev.varve.engine.history.command.WriteTasks;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.task.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** One of the commands in the group {@code history}. */
record HistoryCommand(Action action) implements Command {
    enum Action {
        SHOW("Show one record's versions, or a snapshot at an instant.", " --key 42"),
        DIFF("List what was added, changed and deleted between two times.", " --from 2024-01-01 --to 2024-02-01"),
        LOG("List a snapshot's runs, and how fast it grows.", ""),
        CHECK("Audit snapshot tables, dbt's too, without writing anything.", ""),
        REPAIR("Mend what check finds, keeping the original rows in a quarantine table.", " --apply"),
        MIGRATE("Rename meta columns to match snapshot_meta_column_names.", " --apply"),
        UNDO("Take back a snapshot's last run.", " --apply"),
        BACKFILL(
                "Build a snapshot's past from dated extracts.", " --from raw.extracts --as-of-column taken_on --apply"),
        ARCHIVE("Move old closed versions to a table of their own.", " --before 2020-01-01 --apply"),
        ERASE("Remove every trace of one key from a snapshot.", " --key 42 --apply");

        private final String summary;
        private final String arguments;

        Action(String summary, String arguments) {
            this.summary = summary;
            this.arguments = arguments;
        }
    }

    static List<HistoryCommand> all() {
        List<HistoryCommand> all = new ArrayList<>();
        for (Action action : Action.values()) {
            all.add(new HistoryCommand(action));
        }
        return all;
    }

    @Override
    public String name() {
        return "history " + action.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String summary() {
        return action.summary;
    }

    @Override
    public String example() {
        return "varve " + name() + " customer_history" + action.arguments;
    }

    @Override
    public List<Flag> flags() {
        return switch (action) {
            case SHOW -> List.of(NAME, KEY, AS_OF, LIMIT, OUTPUT);
            case DIFF -> List.of(NAME, FROM_TIME, TO_TIME, LIMIT, OUTPUT);
            case LOG -> List.of(NAME, OUTPUT);
            case CHECK -> List.of(OPTIONAL_NAME, OUTPUT);
            case REPAIR, MIGRATE, UNDO -> List.of(NAME, APPLY);
            case BACKFILL -> List.of(NAME, EXTRACTS, AS_OF_COLUMN, APPLY);
            case ARCHIVE -> List.of(NAME, BEFORE, APPLY);
            case ERASE -> List.of(NAME, KEY, APPLY);
        };
    }

    @Override
    public Task task() {
        return switch (action) {
            case SHOW -> ReadTasks::show;
            case DIFF -> ReadTasks::diff;
            case LOG -> ReadTasks::log;
            case CHECK -> new CheckTask();
            case REPAIR -> WriteTasks::repair;
            case MIGRATE -> WriteTasks::migrate;
            case UNDO -> WriteTasks::undo;
            case BACKFILL -> WriteTasks::backfill;
            case ARCHIVE -> WriteTasks::archive;
            case ERASE -> WriteTasks::erase;
        };
    }

    @Override
    public boolean printsData() {
        return true;
    }

    /** The log of an erasure would keep the key. */
    @Override
    public boolean keepsLog() {
        return action != Action.ERASE;
    }
}
