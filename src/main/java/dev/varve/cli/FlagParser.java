package dev.varve.cli;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.Suggestions;
import dev.varve.diagnostic.VarveException;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.InvocationErrorCode;
import dev.varve.engine.invocation.NodeFlags;
import dev.varve.format.Plain;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds which words of one command line belong to which flag. {@link FlagValues} gives them their meaning. It uses no
 * library, because setting one up took a fifth of a short command's time.
 */
final class FlagParser {
    private static final String END_OF_FLAGS = "--";

    private final String command;
    private final List<Flag> flags;
    private final Map<String, Flag> byName = new LinkedHashMap<>();
    private final Map<String, Object> given = new LinkedHashMap<>();
    private final Deque<String> words = new ArrayDeque<>();

    FlagParser(String command, List<Flag> flags) {
        this.command = command;
        this.flags = flags;
        for (Flag flag : flags) {
            if (!flag.isArgument()) {
                for (String spelling : flag.spellings()) {
                    byName.put(spelling, flag);
                }
                byName.put("--" + flag.name(), flag);
            }
            if (flag.kind() == Flag.Kind.SWITCH) {
                byName.put(negation(flag), flag);
            }
        }
    }

    /** The text, texts or truth given for each flag that was given, by key. The last of a repeated flag counts. */
    Map<String, Object> parse(List<String> line) {
        words.addAll(line);
        List<String> arguments = new ArrayList<>();
        for (String word = words.poll(); word != null; word = words.poll()) {
            if (word.equals(END_OF_FLAGS)) {
                arguments.addAll(words);
                words.clear();
            } else if (looksLikeFlag(word)) {
                readFlag(word);
            } else {
                arguments.add(word);
            }
        }
        for (Flag flag : flags) {
            if (flag.isArgument() && !arguments.isEmpty()) {
                given.put(flag.key(), arguments.remove(0));
            }
        }
        if (!arguments.isEmpty()) {
            throw unexpected(arguments);
        }
        return given;
    }

    private static boolean looksLikeFlag(String word) {
        return word.length() > 1 && word.startsWith("-") && !Character.isDigit(word.charAt(1));
    }

    /** The name of the flag in {@code --name}, {@code --name=value}, {@code -n} or {@code -nvalue}. */
    private static String nameIn(String word) {
        return word.startsWith("--") ? word.split("=", 2)[0] : word.substring(0, 2);
    }

    private void readFlag(String word) {
        String name = nameIn(word);
        String rest = word.substring(name.length());
        Flag flag = byName.get(name);
        if (flag == null) {
            throw unknownFlag(word.split("=", 2)[0]);
        }
        if (flag.kind() != Flag.Kind.SWITCH) {
            readValues(flag, name, rest.isEmpty() ? null : rest.substring(rest.startsWith("=") ? 1 : 0));
            return;
        }
        if (rest.startsWith("=")) {
            throw invalid(name + " takes no value", "Write --" + flag.name() + " or " + negation(flag) + ".");
        }
        given.put(flag.key(), !name.equals(negation(flag)));
        if (!rest.isEmpty()) {
            // Short switches can share a dash.
            readFlag("-" + rest);
        }
    }

    private void readValues(Flag flag, String name, @Nullable String attached) {
        boolean several = flag.kind() == Flag.Kind.LIST;
        String next = words.peek();
        if (attached == null && (next == null || isFlag(next))) {
            throw invalid(name + " needs its " + Help.label(flag), seeHelp());
        }
        // A list goes on until the next flag, so a misspelt one must not pass for a value.
        if (attached == null && next != null && several && looksLikeFlag(next)) {
            throw unknownFlag(next.split("=", 2)[0]);
        }
        String first = attached != null ? attached : words.pop();
        if (!several && flag.kind() != Flag.Kind.REPEATED) {
            given.put(flag.key(), first);
            return;
        }
        List<String> values = Plain.strings(given.get(flag.key()));
        values.add(first);
        while (several && !words.isEmpty() && !looksLikeFlag(words.element())) {
            values.add(words.pop());
        }
        given.put(flag.key(), values);
    }

    /** Other words that start with a dash can be values, as SQL that opens with a comment is. */
    private boolean isFlag(String word) {
        return word.equals(END_OF_FLAGS) || byName.containsKey(word.split("=", 2)[0]);
    }

    private VarveException unknownFlag(String word) {
        List<String> names = new ArrayList<>(List.of("--help", "--version"));
        names.addAll(byName.keySet());
        return Diagnostic.of(InvocationErrorCode.UNKNOWN_FLAG, "'" + command + "' has no flag " + word)
                .withHint(word.startsWith("--") ? Suggestions.hint(word, names, seeHelp()) : seeHelp())
                .toException();
    }

    private VarveException unexpected(List<String> arguments) {
        return Diagnostic.of(
                        InvocationErrorCode.UNEXPECTED_ARGUMENT,
                        "'" + command + "' does not expect '" + String.join(" ", arguments) + "'")
                .withHint(
                        flags.contains(NodeFlags.SELECT)
                                ? "To choose nodes, put --select in front of their names."
                                : seeHelp())
                .toException();
    }

    private static VarveException invalid(String problem, String hint) {
        return Diagnostic.of(InvocationErrorCode.INVALID_FLAG_VALUE, problem)
                .withHint(hint)
                .toException();
    }

    private String seeHelp() {
        return "See 'varve " + command + " --help'.";
    }

    private static String negation(Flag flag) {
        return "--no-" + flag.name();
    }
}
