package dev.varve.cli;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.Suggestions;
import dev.varve.diagnostic.VarveException;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.InvocationErrorCode;
import dev.varve.format.Plain;
import dev.varve.format.Yaml;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Checks what was given for a flag and makes it a plain value of the flag's kind. */
final class FlagValues {
    private FlagValues() {}

    /** @param origin where the value was given, for messages: the flag, a variable or a file's key */
    static Object convert(Flag flag, Object given, String origin) {
        return switch (flag.kind()) {
            case SWITCH -> truth(given, origin);
            case NUMBER -> number(given, origin);
            case MAPPING -> mapping(given, origin);
            case LIST -> list(flag, given, origin);
            case REPEATED -> Plain.strings(given);
            case TEXT, ARGUMENT, OPTIONAL_ARGUMENT -> choice(flag, given.toString(), origin);
        };
    }

    static boolean truth(Object given, String origin) {
        return switch (given.toString().strip().toLowerCase(Locale.ROOT)) {
            case "true", "t", "yes", "y", "on", "1" -> true;
            case "false", "f", "no", "n", "off", "0" -> false;
            default -> throw invalid(origin, given, "It takes true or false.");
        };
    }

    private static long number(Object given, String origin) {
        try {
            return Long.parseLong(given.toString().strip());
        } catch (NumberFormatException e) {
            throw invalid(origin, given, "It takes a whole number.");
        }
    }

    private static Object mapping(Object given, String origin) {
        Object value = given instanceof String text ? Yaml.parse(origin, text) : given;
        if (value == null) {
            return Map.of();
        }
        if (!(value instanceof Map)) {
            throw invalid(
                    origin,
                    given,
                    "It takes a YAML mapping in quotes, with a space after each colon: '{name: value}'.");
        }
        return value;
    }

    private static List<String> list(Flag flag, Object given, String origin) {
        List<String> items = new ArrayList<>();
        for (String item : Plain.strings(given)) {
            if (given instanceof List && flag.choices().isEmpty()) {
                items.add(item);
                continue;
            }
            for (String word : item.strip().split("\\s+")) {
                items.add(choice(flag, word, origin));
            }
        }
        return items;
    }

    private static String choice(Flag flag, String given, String origin) {
        if (flag.choices().isEmpty()) {
            return given;
        }
        String lowered = given.toLowerCase(Locale.ROOT);
        if (!flag.choices().contains(lowered)) {
            throw invalid(
                    origin,
                    given,
                    Suggestions.hint(
                            given, flag.choices(), "It takes one of " + String.join(", ", flag.choices()) + "."));
        }
        return lowered;
    }

    private static VarveException invalid(String origin, Object given, String hint) {
        return Diagnostic.of(InvocationErrorCode.INVALID_FLAG_VALUE, origin + " cannot be '" + given + "'")
                .withHint(hint)
                .toException();
    }
}
