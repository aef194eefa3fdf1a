package dev.varve.cli;

import static dev.varve.engine.identity.LookupFlags.AS_OF;
import static dev.varve.engine.identity.LookupFlags.FIRST;
import static dev.varve.engine.identity.LookupFlags.LIMIT;
import static dev.varve.engine.identity.LookupFlags.OUTPUT;
import static dev.varve.engine.identity.LookupFlags.SECOND;
import static dev.varve.engine.identity.LookupFlags.TOP;
import static dev.varve.engine.identity.LookupFlags.TYPE;
import static dev.varve.engine.identity.LookupFlags.VALUE;

import dev.varve.engine.identity.LookupTasks;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.task.Task;
import java.util.List;
import java.util.Locale;

/** One of the commands in the group {@code identity}. */
record IdentityCommand(Question question) implements Command {
    enum Question {
        SHOW,
        WHY,
        REPORT
    }

    @Override
    public String name() {
        return "identity " + question.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String summary() {
        return switch (question) {
            case SHOW -> "Show a person's ids, identifiers and merges.";
            case WHY -> "Show the chain of merges that joins two ids or identifiers.";
            case REPORT -> "Count the clusters, and list the largest and the most shared values.";
        };
    }

    @Override
    public String example() {
        return switch (question) {
            case SHOW -> "varve identity show user_id 42 --as-of 2024-03-01";
            case WHY -> "varve identity why user_id=42 domain_userid=d7";
            case REPORT -> "varve identity report --limit 20";
        };
    }

    @Override
    public List<Flag> flags() {
        return switch (question) {
            case SHOW -> List.of(TYPE, VALUE, AS_OF, LIMIT, OUTPUT);
            case WHY -> List.of(FIRST, SECOND, LIMIT, OUTPUT);
            case REPORT -> List.of(TOP, OUTPUT);
        };
    }

    @Override
    public Task task() {
        return switch (question) {
            case SHOW -> LookupTasks::show;
            case WHY -> LookupTasks::why;
            case REPORT -> LookupTasks::report;
        };
    }

    @Override
    public boolean printsData() {
        return true;
    }

    @Override
    public boolean isConfidential() {
        return true;
    }
}
