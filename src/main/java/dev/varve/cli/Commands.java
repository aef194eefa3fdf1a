package dev.varve.cli;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Every command, in the order that {@code --help} lists them. */
final class Commands {
    private Commands() {}

    static List<Command> all() {
        List<Command> all = new ArrayList<>();
        all.add(new BuildCommand());
        all.add(new RunCommand());
        all.add(new SeedCommand());
        all.add(new SnapshotCommand());
        all.add(new TestCommand());
        all.add(new CloneCommand());
        all.add(new CompileCommand());
        all.add(new ShowCommand());
        all.add(new ParseCommand());
        all.add(new ListCommand());
        all.add(new RunOperationCommand());
        all.add(new RetryCommand());
        all.add(new SourceFreshnessCommand());
        all.add(new DocsGenerateCommand());
        all.add(new DocsServeCommand());
        all.addAll(HistoryCommand.all());
        for (IdentityCommand.Question question : IdentityCommand.Question.values()) {
            all.add(new IdentityCommand(question));
        }
        all.add(new DepsCommand());
        all.add(new InitCommand());
        all.add(new DebugCommand());
        all.add(new CleanCommand());
        all.add(new ContractDiffCommand());
        all.add(new ContractGenerateCommand());
        all.add(new ContractCheckCommand());
        all.add(new ContractVersionsCommand());
        all.add(new ContractExportCommand());
        all.add(new DemoCommand());
        all.add(new CompletionCommand());
        return all;
    }

    static @Nullable Command find(String name) {
        for (Command command : all()) {
            if (command.name().equals(name) || command.aliases().contains(name)) {
                return command;
            }
        }
        return null;
    }

    /** The words that can come next after the name of a group, or after none. */
    static Set<String> wordsAfter(String group) {
        String prefix = group.isEmpty() ? "" : group + " ";
        Set<String> words = new LinkedHashSet<>();
        for (Command command : all()) {
            if (command.name().startsWith(prefix)) {
                words.add(command.name().substring(prefix.length()).split(" ")[0]);
            }
        }
        return words;
    }
}
