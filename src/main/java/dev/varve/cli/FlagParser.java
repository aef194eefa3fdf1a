package dev.varve.cli;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.Suggestions;
import dev.varve.diagnostic.VarveException;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.InvocationErrorCode;
import dev.varve.engine.invocation.NodeFlags;
import dev.varve.format.Plain;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Finds which words of a command line belong to which flag. {@link FlagValues} gives them their meaning. */
final class FlagParser {
    private final String command;
    private final List<Flag> flags;

    FlagParser(String command, List<Flag> flags) {
        this.command = command;
        this.flags = flags;
    }

    /** The text, texts or truth given for each flag that was given, by key. The last of a repeated flag counts. */
    Map<String, Object> parse(List<String> words) {
        CommandSpec spec = CommandSpec.create();
        spec.parser().overwrittenOptionsAllowed(true).expandAtFiles(false);
        IdentityHashMap<ArgSpec, Flag> declared = new IdentityHashMap<>();
        for (Flag flag : flags) {
            for (ArgSpec argument : specs(flag, spec.positionalParameters().size(), words)) {
                spec.add(argument);
                declared.put(argument, flag);
            }
        }
        Map<String, Object> given = new LinkedHashMap<>();
        for (ArgSpec matched : match(spec, words).matchedArgs()) {
            Flag flag = Objects.requireNonNull(declared.get(matched));
            boolean negated =
                    matched instanceof OptionSpec option && option.longestName().equals(negation(flag));
            Object value = matched.getValue();
            if (flag.kind() == Flag.Kind.LIST) {
                refuseFlagsAmong(Plain.strings(value));
            }
            given.put(flag.key(), negated ? value.equals(false) : value);
        }
        return given;
    }

    /** A list goes on until the next known flag, so a misspelt one would pass for a value. */
    private void refuseFlagsAmong(List<String> values) {
        for (String value : values) {
            if (value.startsWith("-")) {
                throw unknownFlag(value.split("=", 2)[0]);
            }
        }
    }

    /** Each option costs start-up time, so only those that the words could mean are built. */
    private static List<ArgSpec> specs(Flag flag, int position, List<String> words) {
        if (flag.isArgument()) {
            return List.of(PositionalParamSpec.builder()
                    .index(Integer.toString(position))
                    .arity("0..1")
                    .type(String.class)
                    .build());
        }
        List<ArgSpec> specs = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (String name : names(flag)) {
            if (mentions(words, name)) {
                names.add(name);
            }
        }
        if (!names.isEmpty()) {
            OptionSpec.Builder option =
                    OptionSpec.builder(names.toArray(new String[0])).paramLabel(Help.label(flag));
            switch (flag.kind()) {
                case SWITCH -> option.type(boolean.class).arity("0");
                case LIST ->
                    option.type(List.class).auxiliaryTypes(String.class).arity("1..*");
                case REPEATED ->
                    option.type(List.class).auxiliaryTypes(String.class).arity("1");
                case TEXT, NUMBER, MAPPING, ARGUMENT, OPTIONAL_ARGUMENT -> option.type(String.class);
            }
            specs.add(option.build());
        }
        if (flag.kind() == Flag.Kind.SWITCH && words.contains(negation(flag))) {
            specs.add(OptionSpec.builder(negation(flag))
                    .type(boolean.class)
                    .arity("0")
                    .build());
        }
        return specs;
    }

    private static boolean mentions(List<String> words, String name) {
        for (String word : words) {
            boolean clustered = name.length() == 2
                    && word.startsWith("-")
                    && !word.startsWith("--")
                    && word.indexOf(name.charAt(1)) > 0;
            if (clustered || word.equals(name) || word.startsWith(name + "=")) {
                return true;
            }
        }
        return false;
    }

    private ParseResult match(CommandSpec spec, List<String> words) {
        try {
            return new picocli.CommandLine(spec).parseArgs(words.toArray(new String[0]));
        } catch (UnmatchedArgumentException e) {
            for (String word : words) {
                if (e.getUnmatched().contains(word) && word.startsWith("-") && !isDeclared(word)) {
                    throw unknownFlag(word.split("=", 2)[0]);
                }
            }
            throw Diagnostic.of(
                            InvocationErrorCode.UNEXPECTED_ARGUMENT,
                            "'" + command + "' does not expect '" + String.join(" ", e.getUnmatched()) + "'")
                    .withHint(
                            flags.contains(NodeFlags.SELECT)
                                    ? "To choose nodes, put --select in front of their names."
                                    : seeHelp())
                    .toException(e);
        } catch (ParameterException e) {
            throw Diagnostic.of(InvocationErrorCode.INVALID_FLAG_VALUE, String.valueOf(e.getMessage()))
                    .withHint(seeHelp())
                    .toException(e);
        }
    }

    private boolean isDeclared(String word) {
        return allNames().contains(word.split("=", 2)[0]);
    }

    private VarveException unknownFlag(String word) {
        return Diagnostic.of(InvocationErrorCode.UNKNOWN_FLAG, "'" + command + "' has no flag " + word)
                .withHint(word.startsWith("--") ? Suggestions.hint(word, allNames(), seeHelp()) : seeHelp())
                .toException();
    }

    private List<String> allNames() {
        List<String> all = new ArrayList<>(List.of("--help", "--version"));
        for (Flag flag : flags) {
            if (!flag.isArgument()) {
                all.addAll(names(flag));
            }
            if (flag.kind() == Flag.Kind.SWITCH) {
                all.add(negation(flag));
            }
        }
        return all;
    }

    private String seeHelp() {
        return "See 'varve " + command + " --help'.";
    }

    private static List<String> names(Flag flag) {
        List<String> names = new ArrayList<>(flag.spellings());
        names.add("--" + flag.name());
        return names;
    }

    private static String negation(Flag flag) {
        return "--no-" + flag.name();
    }
}
