package dev.varve.engine.invocation;

import dev.varve.engine.event.Mask;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The values that must reach no log, message or artifact. */
public final class Secrets implements Mask {
    private static final String PREFIX = "DBT_ENV_SECRET";
    private static final String MASK = "*****";
    private static final int SHORTEST_PASSWORD = 5;

    /** Longest first, so that a secret inside another leaves none of the longer one showing. */
    private volatile List<String> values = List.of();

    private Secrets() {}

    /** Starts with the values of the {@code DBT_ENV_SECRET*} variables. */
    public static Secrets of(Map<String, String> environment) {
        Secrets secrets = new Secrets();
        secrets.addByName(environment);
        return secrets;
    }

    /** Adds the values whose names begin with {@code DBT_ENV_SECRET}. */
    void addByName(Map<String, ?> variables) {
        for (Map.Entry<String, ?> variable : variables.entrySet()) {
            if (variable.getKey().startsWith(PREFIX) && variable.getValue() != null) {
                add(variable.getValue().toString());
            }
        }
    }

    /**
     * Adds a profile's passwords. One that is very short, or is part of a name that is shown anyway (the user, the
     * database, the project), stays unmasked: the stars would garble ordinary words and thereby give it away.
     */
    public void addPasswords(Collection<String> passwords, Collection<?> shownNames) {
        for (String password : passwords) {
            if (password.length() >= SHORTEST_PASSWORD && !shownNames.toString().contains(password)) {
                add(password);
            }
        }
    }

    private synchronized void add(String secret) {
        if (secret.isBlank()) {
            return;
        }
        // As it stands in a literal of SQL, of JSON and of a template, and in an address.
        String escaped = secret.replace("\\", "\\\\");
        for (String spelling : List.of(
                secret,
                secret.replace("'", "''"),
                escaped,
                escaped.replace("'", "\\'"),
                escaped.replace("\"", "\\\""),
                URLEncoder.encode(secret, StandardCharsets.UTF_8))) {
            if (!values.contains(spelling)) {
                addSpelling(spelling);
            }
        }
    }

    private void addSpelling(String secret) {
        List<String> longestFirst = new ArrayList<>(values);
        int index = 0;
        while (index < longestFirst.size() && longestFirst.get(index).length() > secret.length()) {
            index++;
        }
        longestFirst.add(index, secret);
        values = longestFirst;
    }

    @Override
    public String mask(String text) {
        return maskExcept(text, List.of());
    }

    /** Leaves those secrets that are part of a text that is shown anyway, so that SQL keeps its names. */
    public String maskExcept(String text, List<String> shown) {
        String masked = text;
        for (String secret : values) {
            if (masked.contains(secret) && shown.stream().noneMatch(other -> other.contains(secret))) {
                masked = masked.replace(secret, MASK);
            }
        }
        return masked;
    }

    @Override
    public @Nullable Object maskAll(@Nullable Object value) {
        return maskAll(value, Set.of());
    }

    /** Leaves whole what any map holds under one of the kept keys. */
    public @Nullable Object maskAll(@Nullable Object value, Set<String> keptKeys) {
        if (values.isEmpty()) {
            return value;
        }
        if (value instanceof String text) {
            return mask(text);
        }
        if (value instanceof Map<?, ?> map) {
            Map<Object, @Nullable Object> masked = new LinkedHashMap<>();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                boolean kept = entry.getKey() instanceof String key && keptKeys.contains(key);
                masked.put(entry.getKey(), kept ? entry.getValue() : maskAll(entry.getValue(), keptKeys));
            }
            return masked;
        }
        if (value instanceof List<?> list) {
            List<@Nullable Object> masked = new ArrayList<>(list.size());
            for (Object item : list) {
                masked.add(maskAll(item, keptKeys));
            }
            return masked;
        }
        return value;
    }
}
