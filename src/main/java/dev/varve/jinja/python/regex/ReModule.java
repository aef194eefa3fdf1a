package dev.varve.jinja.python.regex;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.Undefined;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code modules.re}. Flags are numbers, and combine with {@code +}. */
public final class ReModule implements HostObject {
    private static final Set<String> FUNCTIONS =
            Set.of("compile", "escape", "findall", "finditer", "fullmatch", "match", "search", "split", "sub", "subn");

    @Override
    public String typeName() {
        return "module";
    }

    @Override
    public Object attribute(String name) {
        return switch (name) {
            case "I", "IGNORECASE", "L", "LOCALE", "M", "MULTILINE", "S", "U", "UNICODE", "X", "A", "ASCII" ->
                (long) RegexTranslator.flagOf(name.charAt(0));
            case "DOTALL" -> (long) RegexTranslator.DOTALL;
            case "VERBOSE" -> (long) RegexTranslator.VERBOSE;
            case "NOFLAG" -> 0L;
            default -> Undefined.MISSING;
        };
    }

    @Override
    public Set<String> methods() {
        return FUNCTIONS;
    }

    @Override
    public @Nullable Object invoke(String function, Arguments arguments) {
        return switch (function) {
            case "escape" ->
                arguments
                        .bind(function, "pattern")
                        .string("pattern")
                        .replaceAll("[-()\\[\\]{}?*+|^$\\\\.&~#\\s]", "\\\\$0");
            case "compile" -> regex(arguments.bind(function, "pattern", "flags"));
            case "sub", "subn" -> {
                Parameters given = arguments.bind(function, "pattern", "repl", "string", "count", "flags");
                yield regex(given).substitute(function, given);
            }
            case "split" -> {
                Parameters given = arguments.bind(function, "pattern", "string", "maxsplit", "flags");
                yield regex(given).split(given);
            }
            default -> {
                Parameters given = arguments.bind(function, "pattern", "string", "flags");
                yield regex(given).find(function, given.string("string"), 0, Long.MAX_VALUE);
            }
        };
    }

    private static Regex regex(Parameters given) {
        return given.get("pattern") instanceof Regex compiled
                ? compiled
                : RegexTranslator.compile(given.string("pattern"), (int) given.integer("flags", 0));
    }
}
