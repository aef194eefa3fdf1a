package dev.varve.cli;

import dev.varve.engine.invocation.Flag;
import dev.varve.engine.task.Task;
import java.util.List;

/** The declaration of one command. To add one, write its class and name it in {@link Commands}. */
interface Command {
    /** One word, or two for a command within a group: {@code source freshness}. */
    String name();

    /** Other names that it answers to. */
    default List<String> aliases() {
        return List.of();
    }

    /** One sentence for the list of commands and the top of {@code --help}. */
    String summary();

    /** A whole command line for {@code --help}. */
    String example();

    /** Its flags and arguments beyond the global flags. */
    List<Flag> flags();

    /** Asked for only when the command is run, so that the others load nothing. */
    Task task();

    /** Whether its output opens with the versions, as that of dbt's commands does. */
    default boolean reportsVersion() {
        return !printsData();
    }

    /** Whether standard output is kept for what the command prints, so that log lines go to standard error. */
    default boolean printsData() {
        return false;
    }

    /** Whether it writes logs/dbt.log without being given {@code --log-path}. */
    default boolean keepsLog() {
        return true;
    }

    /**
     * Whether its arguments and output are people's identifiers. Then no log file is written, whatever {@code
     * --log-path} says, and {@code --debug} does not repeat the arguments.
     */
    default boolean isConfidential() {
        return false;
    }

    /** Whether a terminal shows that it is at work. One that waits for the user, or lets a program ask, does not. */
    default boolean showsProgress() {
        return true;
    }

    /** What templates and artifacts call it. */
    default String which() {
        return name().substring(name().lastIndexOf(' ') + 1);
    }
}
