package dev.varve.project.config;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.diagnostic.Suggestions;
import dev.varve.diagnostic.VarveException;
import dev.varve.format.Plain;
import dev.varve.format.YamlMap;
import dev.varve.jinja.Values;
import dev.varve.project.manifest.Quoting;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads a mapping that the user wrote, and says where a value has the wrong shape. A key without a value counts as
 * absent.
 *
 * @param subject what the mapping describes, such as {@code model 'orders'}
 */
public record Fields(YamlMap values, String subject) {
    /** Fields of a mapping that may have come from a template, and so have no place of its own. */
    public static Fields of(Map<String, Object> values, String subject, SourcePosition fallback) {
        if (values instanceof YamlMap located) {
            return new Fields(located, subject);
        }
        YamlMap located = new YamlMap(fallback.file(), fallback.line());
        located.putAll(values);
        return new Fields(located, subject);
    }

    /** The same fields, under the name that they give themselves. */
    public Fields named(String kind) {
        return new Fields(values, kind + " '" + new Fields(values, "this " + kind).requiredText("name") + "'");
    }

    public String name() {
        return requiredText("name");
    }

    public SourcePosition position() {
        return values.position();
    }

    public SourcePosition position(String key) {
        return values.position(key);
    }

    public @Nullable Object get(String key) {
        return values.get(key);
    }

    public boolean has(String key) {
        return values.get(key) != null;
    }

    /** Whether the key is there and set to null, which switches off what it would inherit. */
    public boolean isNull(String key) {
        return values.containsKey(key) && !has(key);
    }

    public Object required(String key) {
        Object value = values.get(key);
        if (value == null) {
            String hint = Suggestions.nearest(key, values.keySet())
                    .map(near -> "Is '" + near + "' a misspelling of it?")
                    .orElse("Add '" + key + ":' with a value.");
            throw ProjectErrorCode.INVALID_SETTING.error(
                    position(key), "'" + key + "' is missing from " + subject, hint);
        }
        return value;
    }

    public @Nullable String text(String key) {
        return has(key) ? requiredText(key) : null;
    }

    public String text(String key, String fallback) {
        return has(key) ? requiredText(key) : fallback;
    }

    public String requiredText(String key) {
        if (required(key) instanceof String text) {
            return text;
        }
        throw wrongShape(key, "text", "Put quotes around it.");
    }

    /** One of a few words, or null. */
    public @Nullable String choice(String key, List<String> choices) {
        return has(key) ? requiredChoice(key, choices) : null;
    }

    public String requiredChoice(String key, List<String> choices) {
        String text = Values.str(required(key));
        if (!choices.contains(text)) {
            throw invalid(
                    key,
                    "cannot be '" + text + "'",
                    Suggestions.hint(text, choices, "Use one of: " + String.join(", ", choices) + "."));
        }
        return text;
    }

    public @Nullable Boolean flag(String key) {
        Object value = values.get(key);
        if (value == null || value instanceof Boolean) {
            return (Boolean) value;
        }
        throw wrongShape(key, "true or false", "Write it without quotes, or end its Jinja with '| as_bool'.");
    }

    public boolean flag(String key, boolean fallback) {
        return Objects.requireNonNullElse(flag(key), fallback);
    }

    public @Nullable Long integer(String key) {
        Object value = values.get(key);
        if (value == null || value instanceof Long) {
            return (Long) value;
        }
        throw wrongShape(key, "a whole number", "Write it without quotes, or end its Jinja with '| as_number'.");
    }

    /** One text or a list of them; empty where absent. */
    public List<String> texts(String key) {
        List<String> texts = new ArrayList<>();
        for (Object element : Plain.list(values.get(key))) {
            if (!(element instanceof String text)) {
                throw invalid(
                        key,
                        "must be text or a list of texts, but has " + kindOf(element),
                        "Put quotes around each value.");
            }
            texts.add(text);
        }
        return texts;
    }

    public List<Object> list(String key) {
        if (has(key) && !(values.get(key) instanceof List)) {
            throw wrongShape(key, "a list", "Begin each item with '- '.");
        }
        return Plain.list(values.get(key));
    }

    /** A nested mapping about the same subject; empty where absent. */
    public Fields mapping(String key) {
        Object value = values.get(key);
        if (value != null && !(value instanceof Map)) {
            throw wrongShape(key, "a mapping", "Write 'key: value' lines, indented below it.");
        }
        return value instanceof YamlMap located
                ? new Fields(located, subject)
                : of(Plain.map(value), subject, position(key));
    }

    /** A list of mappings about the same subject; empty where absent. */
    public List<Fields> mappings(String key) {
        List<Fields> mappings = new ArrayList<>();
        for (Object element : list(key)) {
            if (!(element instanceof Map)) {
                throw invalid(
                        key,
                        "must list mappings, but has " + kindOf(element),
                        "Write each item as '- key: value', such as '- name: orders'.");
            }
            mappings.add(of(Plain.map(element), subject, position(key)));
        }
        return mappings;
    }

    public Quoting quoting() {
        Fields quoting = mapping("quoting");
        return new Quoting(
                quoting.flag("database"), quoting.flag("schema"), quoting.flag("identifier"), quoting.flag("column"));
    }

    /** Refuses any other key. */
    public Fields only(List<String> known) {
        for (String key : values.keySet()) {
            if (!known.contains(key)) {
                throw ProjectErrorCode.UNKNOWN_KEY.error(
                        position(key),
                        "'" + key + "' is not a key of " + subject,
                        Suggestions.hint(key, known, "Its keys are: " + String.join(", ", known) + "."));
            }
        }
        return this;
    }

    /** Where custom keys are legal, warns of those that look like a slip for a known one. */
    public void warnOfMisspellings(Collection<String> known, String event, Warnings warnings) {
        for (String key : values.keySet()) {
            if (!known.contains(key)) {
                Suggestions.nearest(key, known, 2)
                        .ifPresent(nearest -> warnings.add(
                                event,
                                ProjectErrorCode.UNKNOWN_KEY.at(
                                        position(key),
                                        "'" + key + "' is not a known key of " + subject,
                                        "Did you mean '" + nearest + "'?")));
            }
        }
    }

    /** An error about a key, where {@code problem} continues "'key' of subject". */
    public VarveException invalid(String key, String problem, String hint) {
        return invalid(ProjectErrorCode.INVALID_SETTING, key, problem, hint);
    }

    public VarveException invalid(ProjectErrorCode code, String key, String problem, String hint) {
        return code.error(position(key), "'" + key + "' of " + subject + " " + problem, hint);
    }

    private VarveException wrongShape(String key, String expected, String hint) {
        return invalid(key, "must be " + expected + ", not " + kindOf(values.get(key)), hint);
    }

    /** Never the value itself, which may be a secret. */
    static String kindOf(@Nullable Object value) {
        if (value instanceof Map) {
            return "a mapping";
        } else if (value instanceof List) {
            return "a list";
        } else if (value instanceof String) {
            return "text";
        } else if (value instanceof Boolean) {
            return "a boolean";
        } else if (value instanceof Number) {
            return "a number";
        }
        return value == null ? "an empty value" : "a date";
    }
}
