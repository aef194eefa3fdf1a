package dev.varve.jinja.builtin;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.Callable;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import dev.varve.jinja.python.Dicts;
import dev.varve.jinja.python.Errors;
import dev.varve.jinja.python.Range;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The functions that every template has, unless its scope hides them. */
public final class Globals implements Callable, HostObject {
    private final String name;

    private Globals(String name) {
        this.name = name;
    }

    /** The function of that name, or {@link Undefined#MISSING}. */
    public static Object lookup(String name) {
        return switch (name) {
            case "range", "dict", "namespace", "cycler", "joiner", "lipsum" -> new Globals(name);
            default -> Undefined.MISSING;
        };
    }

    @Override
    public Object call(Arguments arguments) {
        return switch (name) {
            case "range" -> Range.of(arguments);
            case "dict" -> Dicts.create(name, arguments);
            case "namespace" -> new Namespace(Dicts.create(name, arguments));
            case "cycler" -> new Cycler(arguments.positional());
            case "joiner" -> new Joiner(arguments.bind(name, "sep").get("sep", ", "));
            default -> throw Errors.unsupported(name + "()", null);
        };
    }

    @Override
    public String typeName() {
        return "function";
    }

    @Override
    public @Nullable Object attribute(String member) {
        return name.equals("dict") && member.equals("fromkeys")
                ? Values.attribute(Map.of(), member)
                : Undefined.MISSING;
    }

    /** Gives nothing when first called, and the separator from then on. */
    private static final class Joiner implements Callable {
        private final @Nullable Object separator;
        private boolean used;

        Joiner(@Nullable Object separator) {
            this.separator = separator;
        }

        @Override
        public @Nullable Object call(Arguments arguments) {
            Object result = used ? separator : "";
            used = true;
            return result;
        }
    }
}
