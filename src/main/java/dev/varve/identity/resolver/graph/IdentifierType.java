package dev.varve.identity.resolver.graph;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * One kind of identifier and its rules.
 *
 * @param limit the most values that an identity may hold, or {@link #UNBOUNDED}
 * @param ttlDays for how many days after it was last seen a value is held, or {@link #UNBOUNDED}
 */
public record IdentifierType(
        String name,
        List<String> columns,
        boolean unique,
        int limit,
        Set<String> blocked,
        Pattern blockedPattern,
        int ttlDays) {
    public static final int UNBOUNDED = Integer.MAX_VALUE;

    boolean ignores(String value) {
        return value.isEmpty()
                || blocked.contains(value)
                || blockedPattern.matcher(value).matches();
    }
}
