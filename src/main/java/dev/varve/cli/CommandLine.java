package dev.varve.cli;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.Suggestions;
import dev.varve.diagnostic.VarveException;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.GlobalFlags;
import dev.varve.engine.invocation.InvocationErrorCode;
import dev.varve.engine.invocation.NodeFlags;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The words of a command line, with the command picked out from among the flags before and after it.
 *
 * @param command null if none is named, or only a group of them
 * @param group the first word of commands such as {@code source freshness}, or empty
 * @param rest every word that does not name the command
 */
record CommandLine(List<String> words, @Nullable Command command, String group, List<String> rest) {

    static CommandLine read(List<String> words) {
        Command command = null;
        String group = "";
        List<String> rest = new ArrayList<>();
        boolean isValue = false;
        for (String word : words) {
            if (command != null || isValue || word.startsWith("-")) {
                rest.add(word);
                isValue = command == null && !isValue && takesValue(word);
                continue;
            }
            String name = group.isEmpty() ? word : group + " " + word;
            command = Commands.find(name);
            if (command == null) {
                if (Commands.wordsAfter(name).isEmpty()) {
                    throw unknown(group, word);
                }
                group = name;
            }
        }
        return new CommandLine(words, command, group, rest);
    }

    boolean asksForHelp() {
        return rest.contains("--help") || rest.contains("-h");
    }

    boolean asksForVersion() {
        return rest.contains("--version") || rest.contains("-V") || rest.contains("-v");
    }

    private static boolean takesValue(String word) {
        List<Flag> shared = NodeFlags.selecting(
                NodeFlags.RESOURCE_TYPES,
                NodeFlags.EXCLUDE_RESOURCE_TYPES,
                NodeFlags.EVENT_TIME_START,
                NodeFlags.EVENT_TIME_END,
                NodeFlags.SAMPLE);
        shared.addAll(GlobalFlags.ALL);
        for (Flag flag : shared) {
            if (word.equals("--" + flag.name()) || flag.spellings().contains(word)) {
                return flag.kind() != Flag.Kind.SWITCH;
            }
        }
        return false;
    }

    private static VarveException unknown(String group, String word) {
        String prefix = group.isEmpty() ? "" : group + " ";
        return Diagnostic.of(InvocationErrorCode.UNKNOWN_COMMAND, "There is no command '" + prefix + word + "'")
                .withHint(Suggestions.hint(
                        word, Commands.wordsAfter(group), "'varve " + prefix + "--help' lists the commands."))
                .toException();
    }
}
