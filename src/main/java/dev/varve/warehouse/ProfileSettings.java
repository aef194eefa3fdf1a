package dev.varve.warehouse;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.VarveException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Typed access to a target's settings. Numbers and flags may be text, as they are when they come from env_var. */
public final class ProfileSettings {
    private final String subject;
    private final Map<?, ?> values;

    public ProfileSettings(String type, Map<String, ?> values) {
        this(values, "the " + type + " target");
    }

    private ProfileSettings(Map<?, ?> values, String subject) {
        this.subject = subject;
        this.values = values;
    }

    public @Nullable Object value(String key) {
        return values.get(key);
    }

    public Optional<String> text(String key) {
        Object value = values.get(key);
        if (value instanceof Map || value instanceof List) {
            throw invalid(key, "text");
        }
        return Optional.ofNullable(value).map(Object::toString);
    }

    /** The first of several spellings of one setting that is present. */
    public Optional<String> firstText(String... keys) {
        for (String key : keys) {
            if (values.get(key) != null) {
                return text(key);
            }
        }
        return Optional.empty();
    }

    public String requiredText(String... keys) {
        return firstText(keys)
                .orElseThrow(() -> problem(
                        "'" + keys[0] + "' is missing from " + subject + ".", "Add it to the target in profiles.yml."));
    }

    /** A whole number from 0 up. */
    public int count(String key, int fallback) {
        Optional<String> text = text(key).map(String::strip);
        if (text.isPresent() && !text.get().matches("\\d{1,9}")) {
            throw invalid(key, "a whole number");
        }
        return text.map(Integer::valueOf).orElse(fallback);
    }

    public boolean flag(String key, boolean fallback) {
        return switch (text(key).orElse(String.valueOf(fallback)).toLowerCase(Locale.ROOT)) {
            case "true" -> true;
            case "false" -> false;
            default -> throw invalid(key, "true or false");
        };
    }

    /** Empty where the setting is absent. */
    public List<?> list(String key) {
        Object value = values.get(key);
        if (value != null && !(value instanceof List)) {
            throw invalid(key, "a list");
        }
        return value == null ? List.of() : (List<?>) value;
    }

    /** The settings nested under a key, which are empty where it is absent. */
    public ProfileSettings section(String key) {
        Object value = values.get(key);
        return nested(key, value == null ? Map.of() : value);
    }

    /** Reads {@code value}, which was found under {@code key} or in its list, as settings. */
    public ProfileSettings nested(String key, @Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            return new ProfileSettings(map, "'" + key + "' in " + subject);
        }
        throw invalid(key, "made of keys and values");
    }

    /** Every setting that has a value, in order. */
    public Map<String, Object> entries() {
        Map<String, Object> entries = new LinkedHashMap<>();
        values.forEach((key, value) -> {
            if (value != null) {
                entries.put(String.valueOf(key), value);
            }
        });
        return entries;
    }

    /** The value stays out of the message, since it may be a secret. */
    public VarveException invalid(String key, String expected) {
        return problem("'" + key + "' in " + subject + " must be " + expected + ".", "Correct it in profiles.yml.");
    }

    private static VarveException problem(String message, String hint) {
        return Diagnostic.of(WarehouseErrorCode.INVALID_TARGET, message)
                .withHint(hint)
                .toException();
    }
}
