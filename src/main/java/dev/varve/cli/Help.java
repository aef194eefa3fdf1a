package dev.varve.cli;

import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.GlobalFlags;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** The text of {@code --help}. */
final class Help {
    private static final int WIDTH = 100;
    private static final int TERM_WIDTH = 32;

    private final StringBuilder text = new StringBuilder();

    private Help() {}

    /** The list of all commands, or of those in a group. */
    static String overview(String group) {
        Help help = new Help();
        String prefix = group.isEmpty() ? "" : group + " ";
        help.text.append("Usage: varve ").append(prefix).append("COMMAND [FLAGS]\n\n");
        if (group.isEmpty()) {
            help.text.append("Varve runs dbt projects unchanged.\n\n");
        }
        help.commands(prefix);
        help.text
                .append("\n'varve ")
                .append(prefix)
                .append("COMMAND --help' shows a command's flags and an example, and 'varve --version' the version.\n");
        return help.text.toString();
    }

    static String of(Command command) {
        Help help = new Help();
        help.text.append("Usage: varve ").append(command.name());
        for (Flag flag : command.flags()) {
            if (flag.isArgument()) {
                help.text.append(' ').append(flag.kind() == Flag.Kind.ARGUMENT ? label(flag) : "[" + label(flag) + "]");
            }
        }
        help.text
                .append(" [FLAGS]\n\n")
                .append(command.summary())
                .append("\n\nExample:\n  ")
                .append(command.example())
                .append('\n');
        help.flags("Flags", command.flags());
        help.flags("Flags of every command", GlobalFlags.ALL);
        help.text.append(
                "\nA switch has a --no- form. A flag marked * is also read from the environment, as DBT_TARGET_PATH\nor DBT_ENGINE_TARGET_PATH is for --target-path.\n");
        return help.text.toString();
    }

    /** The word that stands for a flag's value. */
    static String label(Flag flag) {
        return switch (flag.kind()) {
            case SWITCH -> "";
            case TEXT -> flag.name().endsWith("-dir") || flag.name().endsWith("-path") ? "PATH" : "VALUE";
            case NUMBER -> "N";
            case LIST -> "VALUE...";
            case REPEATED -> "VALUE";
            case MAPPING -> "YAML";
            case ARGUMENT, OPTIONAL_ARGUMENT -> flag.key().toUpperCase(Locale.ROOT);
        };
    }

    private void commands(String prefix) {
        text.append("Commands:\n");
        for (Command command : Commands.all()) {
            if (command.name().startsWith(prefix)) {
                row(command.name(), 20, command.summary());
            }
        }
    }

    private void flags(String heading, List<Flag> flags) {
        if (!flags.isEmpty()) {
            text.append('\n').append(heading).append(":\n");
        }
        for (Flag flag : flags) {
            if (!flag.help().isEmpty()) {
                row(term(flag), TERM_WIDTH, description(flag));
            }
        }
    }

    static String term(Flag flag) {
        if (flag.isArgument()) {
            return label(flag);
        }
        boolean hasShortForm =
                !flag.spellings().isEmpty() && flag.spellings().get(0).length() == 2;
        return ((hasShortForm ? flag.spellings().get(0) + ", --" : "--") + flag.name() + " " + label(flag)).strip();
    }

    static String description(Flag flag) {
        StringBuilder description = new StringBuilder(flag.help());
        if (!flag.choices().isEmpty()) {
            description
                    .append(" One of ")
                    .append(String.join(", ", flag.choices()))
                    .append('.');
        }
        Object initial = flag.defaultValue();
        if (initial instanceof String || initial instanceof Long || Objects.equals(initial, true)) {
            description
                    .append(" Default: ")
                    .append(initial instanceof Boolean ? "on" : initial)
                    .append('.');
        }
        return description.append(flag.fromEnvironment() ? " *" : "").toString();
    }

    private void row(String term, int termWidth, String description) {
        StringBuilder line = new StringBuilder("  ").append(term);
        int indent = termWidth + 2;
        boolean first = true;
        for (String word : description.split(" ")) {
            if (first ? line.length() > indent : line.length() + word.length() >= WIDTH) {
                text.append(line).append('\n');
                line.setLength(0);
            }
            line.append(" ".repeat(Math.max(1, indent + 1 - line.length()))).append(word);
            first = false;
        }
        text.append(line).append('\n');
    }
}
