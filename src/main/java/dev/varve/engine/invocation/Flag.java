package dev.varve.engine.invocation;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a command can be told. Its value, a plain value, is read from {@link Flags}.
 *
 * @param name the long form without its dashes, such as {@code full-refresh}
 * @param help one sentence for {@code --help}, or empty for a flag that is accepted and not advertised
 * @param spellings further forms with their dashes, such as {@code -f}
 * @param choices the only values allowed, if there are any
 * @param fromEnvironment whether {@code DBT_NAME} and {@code DBT_ENGINE_NAME} set it too
 */
public record Flag(
        String name,
        Kind kind,
        String help,
        List<String> spellings,
        List<String> choices,
        @Nullable Object defaultValue,
        boolean fromEnvironment) {

    public enum Kind {
        /** On or off: {@code --name} and {@code --no-name}. */
        SWITCH,
        TEXT,
        NUMBER,
        /** One or more texts, as in {@code -s a b}. Repeating the flag adds to them. */
        LIST,
        /** One text each time that it is given, whatever that text looks like. */
        REPEATED,
        /** A YAML mapping. */
        MAPPING,
        /** A word that stands by itself, in the order of declaration. */
        ARGUMENT,
        /** Like an argument, but it may be left out. */
        OPTIONAL_ARGUMENT
    }

    public static Flag of(Kind kind, String name, String help) {
        Object initial = switch (kind) {
            case SWITCH -> false;
            case LIST, REPEATED -> List.of();
            case MAPPING -> Map.of();
            case TEXT, NUMBER, ARGUMENT, OPTIONAL_ARGUMENT -> null;
        };
        return new Flag(name, kind, help, List.of(), List.of(), initial, false);
    }

    public Flag spelled(String... others) {
        return new Flag(name, kind, help, List.of(others), choices, defaultValue, fromEnvironment);
    }

    public Flag oneOf(String... allowed) {
        return new Flag(name, kind, help, spellings, List.of(allowed), defaultValue, fromEnvironment);
    }

    /** Numbers are {@code Long}. */
    public Flag orElse(@Nullable Object value) {
        return new Flag(name, kind, help, spellings, choices, value, fromEnvironment);
    }

    public Flag withVariable() {
        return new Flag(name, kind, help, spellings, choices, defaultValue, true);
    }

    /** Its name in {@code invocation_args_dict}, in {@code run_results.json} and under {@code flags:}. */
    public String key() {
        return name.replace('-', '_');
    }

    public boolean isArgument() {
        return kind == Kind.ARGUMENT || kind == Kind.OPTIONAL_ARGUMENT;
    }
}
