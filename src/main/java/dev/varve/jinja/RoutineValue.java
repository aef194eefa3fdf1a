package dev.varve.jinja;

import dev.varve.diagnostic.Suggestions;
import dev.varve.diagnostic.VarveException;
import dev.varve.jinja.syntax.Routine;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A routine as a value: it binds arguments by Jinja's rules for macros, and can be asked about its parameters. */
abstract class RoutineValue implements Callable, HostObject {
    abstract Routine routine();

    /** Runs the routine in a new activation. Gives its text, or an {@link Interpreter.Returned}. */
    final @Nullable Object run(Activation activation, Arguments arguments) {
        Routine routine = routine();
        bind(routine, arguments, activation);
        return activation.run(new Interpreter(activation, routine, new Output()));
    }

    private static void bind(Routine routine, Arguments arguments, Activation activation) {
        Variables variables = activation.variables();
        List<String> parameters = routine.parameters();
        List<@Nullable Object> positional = arguments.positional();
        Map<String, @Nullable Object> keywords = new LinkedHashMap<>(arguments.keywords());
        for (int i = 0; i < parameters.size(); i++) {
            String name = parameters.get(i);
            if (i < positional.size()) {
                variables.set(name, positional.get(i));
            } else {
                variables.set(
                        name,
                        keywords.containsKey(name)
                                ? keywords.remove(name)
                                : Undefined.omittedArgument(name, activation));
            }
        }
        if (routine.specialNames().contains("caller")) {
            Object caller = keywords.remove("caller");
            variables.set(
                    "caller",
                    caller != null
                            ? caller
                            : Undefined.because(
                                    "There is no caller, because the macro was not called with {% call %}"));
        }
        if (routine.specialNames().contains("kwargs")) {
            variables.set("kwargs", keywords);
        } else if (!keywords.isEmpty()) {
            throw unexpectedKeyword(routine, keywords.keySet().iterator().next());
        }
        if (routine.specialNames().contains("varargs")) {
            variables.set(
                    "varargs",
                    Tuple.copyOf(
                            positional.subList(Math.min(parameters.size(), positional.size()), positional.size())));
        } else if (positional.size() > parameters.size()) {
            throw wrong(
                    routine,
                    "takes at most " + parameters.size() + " argument(s), but was given " + positional.size(),
                    signature(routine));
        }
    }

    private static VarveException unexpectedKeyword(Routine routine, String keyword) {
        if (routine.parameters().contains(keyword)) {
            return wrong(routine, "was given '" + keyword + "' twice", signature(routine));
        }
        if (keyword.equals("caller")) {
            return wrong(
                    routine,
                    "was called with {% call %}, but never uses caller()",
                    "Call it as {{ " + routine.name() + "(…) }}.");
        }
        return wrong(
                routine,
                "has no parameter '" + keyword + "'",
                Suggestions.hint(keyword, routine.parameters(), signature(routine)));
    }

    private static String signature(Routine routine) {
        return "It is declared as " + routine.name() + "(" + String.join(", ", routine.parameters()) + ").";
    }

    private static VarveException wrong(Routine routine, String problem, String hint) {
        return TemplateErrorCode.TEMPLATE_ARGUMENTS.error("The macro '" + routine.name() + "' " + problem, hint);
    }

    @Override
    public final String typeName() {
        return "macro";
    }

    @Override
    public final Object attribute(String name) {
        return switch (name) {
            case "name" -> routine().name();
            case "arguments" -> Tuple.copyOf(routine().parameters());
            case "catch_kwargs" -> routine().specialNames().contains("kwargs");
            case "catch_varargs" -> routine().specialNames().contains("varargs");
            case "caller" -> routine().specialNames().contains("caller");
            default -> Undefined.MISSING;
        };
    }

    @Override
    public final String repr() {
        return "<Macro '" + routine().name() + "'>";
    }
}
