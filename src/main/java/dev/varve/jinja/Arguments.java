package dev.varve.jinja;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The arguments of one call, as the template wrote them. */
public final class Arguments {
    private final List<@Nullable Object> positional;
    private final Map<String, @Nullable Object> keywords;

    public Arguments(List<? extends @Nullable Object> positional, Map<String, ? extends @Nullable Object> keywords) {
        this.positional = Collections.unmodifiableList(positional);
        this.keywords = Collections.unmodifiableMap(keywords);
    }

    public static Arguments of(@Nullable Object... positional) {
        return new Arguments(Arrays.asList(positional), Map.of());
    }

    public List<@Nullable Object> positional() {
        return positional;
    }

    public Map<String, @Nullable Object> keywords() {
        return keywords;
    }

    /** These arguments and one more keyword. */
    public Arguments with(String keyword, @Nullable Object value) {
        Map<String, @Nullable Object> more = new LinkedHashMap<>(keywords);
        more.put(keyword, value);
        return new Arguments(positional, more);
    }

    /** The argument of a function that takes exactly one. */
    public @Nullable Object only(String function) {
        return bind(function, "value").get("value");
    }

    /**
     * Matches the arguments to a function's parameters, and refuses any that match none. A parameter is required or
     * optional according to how it is then read.
     */
    public Parameters bind(String function, String... parameters) {
        return new Parameters(function, parameters, this);
    }
}
