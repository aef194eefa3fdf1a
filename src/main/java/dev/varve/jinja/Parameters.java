package dev.varve.jinja;

import dev.varve.diagnostic.Suggestions;
import dev.varve.diagnostic.VarveException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The arguments of a call under the names of a function's parameters. A read without a default makes one required. */
public final class Parameters {
    private static final Object NOT_GIVEN = new Object();

    private final String function;
    private final String[] names;
    private final @Nullable Object[] values;

    Parameters(String function, String[] names, Arguments arguments) {
        this.function = function;
        this.names = names;
        this.values = new Object[names.length];
        List<@Nullable Object> positional = arguments.positional();
        if (positional.size() > names.length) {
            throw wrong("takes at most " + names.length + " argument(s), but was given " + positional.size(), null);
        }
        for (int i = 0; i < names.length; i++) {
            values[i] = i < positional.size() ? positional.get(i) : NOT_GIVEN;
        }
        if (!arguments.keywords().isEmpty()) {
            bindKeywords(arguments.keywords());
        }
    }

    private void bindKeywords(Map<String, @Nullable Object> keywords) {
        List<String> known = Arrays.asList(names);
        for (Map.Entry<String, @Nullable Object> keyword : keywords.entrySet()) {
            String name = keyword.getKey();
            int index = known.indexOf(name);
            if (index < 0) {
                String all = known.isEmpty() ? "It takes no arguments." : "It takes: " + String.join(", ", known) + ".";
                throw wrong("has no parameter '" + name + "'", Suggestions.hint(name, known, all));
            }
            if (values[index] != NOT_GIVEN) {
                throw wrong("was given '" + name + "' twice", null);
            }
            values[index] = keyword.getValue();
        }
    }

    /** Whether the caller gave the argument, even as None. */
    public boolean has(String name) {
        return raw(name) != NOT_GIVEN;
    }

    public @Nullable Object get(String name) {
        Object value = raw(name);
        if (value == NOT_GIVEN) {
            throw wrong("needs the argument '" + name + "'", null);
        }
        return value;
    }

    public @Nullable Object get(String name, @Nullable Object fallback) {
        Object value = raw(name);
        return value == NOT_GIVEN ? fallback : value;
    }

    /** The argument, which must be of the given class; {@code description} completes "must be …". */
    public <T> T get(String name, Class<T> type, String description) {
        Object value = get(name);
        if (value == null || !type.isInstance(value)) {
            throw mismatch(name, description, value);
        }
        return type.cast(value);
    }

    public String string(String name) {
        return get(name, String.class, "a string");
    }

    /** The fallback also stands for None. */
    public String string(String name, String fallback) {
        return get(name, null) == null ? fallback : string(name);
    }

    /** Null if the argument is None or was left out. */
    public @Nullable String optionalString(String name) {
        return get(name, null) == null ? null : string(name);
    }

    /** Python's truth of the argument. */
    public boolean flag(String name, boolean fallback) {
        return has(name) ? Values.isTrue(get(name)) : fallback;
    }

    public long integer(String name) {
        return get(name) instanceof Boolean flag ? (flag ? 1 : 0) : get(name, Long.class, "an integer");
    }

    /** The fallback also stands for None. */
    public long integer(String name, long fallback) {
        return get(name, null) == null ? fallback : integer(name);
    }

    /** The error for an argument of the wrong type; {@code description} completes "must be …". */
    public VarveException mismatch(String name, String description, @Nullable Object value) {
        if (value instanceof Undefined undefined) {
            return undefined.error();
        }
        return TemplateErrorCode.TEMPLATE_TYPE.error(
                "In " + function + "(), '" + name + "' must be " + description + ", not " + Values.typeName(value));
    }

    private @Nullable Object raw(String name) {
        for (int i = 0; i < names.length; i++) {
            if (names[i].equals(name)) {
                return values[i];
            }
        }
        throw new IllegalArgumentException(function + " did not declare the parameter " + name);
    }

    private VarveException wrong(String problem, @Nullable String hint) {
        return TemplateErrorCode.TEMPLATE_ARGUMENTS.error(function + "() " + problem, hint);
    }
}
