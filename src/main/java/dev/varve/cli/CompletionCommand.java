package dev.varve.cli;

import dev.varve.engine.invocation.Flag;
import dev.varve.engine.task.Task;
import java.util.List;

final class CompletionCommand implements Command {
    private static final Flag SHELL =
            Flag.of(Flag.Kind.ARGUMENT, "shell", "The shell to complete in.").oneOf("bash", "zsh", "fish");

    @Override
    public String name() {
        return "completion";
    }

    @Override
    public String summary() {
        return "Print the script that completes commands and flags in a shell.";
    }

    @Override
    public String example() {
        return "varve completion fish > ~/.config/fish/completions/varve.fish";
    }

    @Override
    public List<Flag> flags() {
        return List.of(SHELL);
    }

    @Override
    public Task task() {
        return invocation -> {
            invocation.events().print(Completion.script(invocation.flags().requiredText(SHELL)));
            return true;
        };
    }

    @Override
    public boolean printsData() {
        return true;
    }

    @Override
    public boolean keepsLog() {
        return false;
    }
}
