package dev.varve.project.select;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.SourcePosition;
import dev.varve.diagnostic.Suggestions;
import dev.varve.diagnostic.VarveException;
import dev.varve.project.select.Combination.Operator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The named selections of selectors.yml. */
public final class Selectors {
    private static final SourcePosition FILE = SourcePosition.of("selectors.yml");
    private static final List<String> KEYS = List.of("name", "definition", "description", "default");

    /** A definition, both as a selection and in the long form that the manifest shows. */
    private record Parsed(Selection selection, Object longForm) {}

    private final IndirectSelection mode;
    private final Map<String, Parsed> definitions = new LinkedHashMap<>();
    private final Map<String, Object> dictionaries = new LinkedHashMap<>();
    private @Nullable String defaultName;

    private Selectors(IndirectSelection mode) {
        this.mode = mode;
    }

    /**
     * Checks and reads the file's rendered content, which is null or empty without a file.
     *
     * @param mode for the criteria that set no {@code indirect_selection} of their own
     */
    public static Selectors of(@Nullable Object content, IndirectSelection mode) {
        Selectors selectors = new Selectors(mode);
        if (content == null || content.equals(Map.of())) {
            return selectors;
        }
        if (!(content instanceof Map<?, ?> file && file.get("selectors") instanceof List<?> entries)) {
            throw invalid("The file must hold a list under 'selectors'.", "Give each entry a name and a definition.");
        }
        for (Object entry : entries) {
            selectors.add(entry);
        }
        return selectors;
    }

    public Selection named(String name) {
        return find(name, "Define it in selectors.yml.").selection();
    }

    /** The union of the selectors whose names fit a pattern, of which there must be one. */
    Selection matching(String pattern) {
        List<Selection> parts = definitions.keySet().stream()
                .filter(Wildcard.compile(pattern))
                .map(this::named)
                .toList();
        return parts.isEmpty() ? named(pattern) : Combination.of(Operator.UNION, parts);
    }

    /** The selector that applies when the command line selects nothing. */
    public Optional<String> defaultName() {
        return Optional.ofNullable(defaultName);
    }

    /** The {@code selectors} of manifest.json. */
    public Map<String, Object> dictionaries() {
        return Collections.unmodifiableMap(dictionaries);
    }

    private Parsed find(String name, String advice) {
        Parsed found = definitions.get(name);
        if (found == null) {
            String known =
                    definitions.isEmpty() ? "" : " Known so far: " + String.join(", ", definitions.keySet()) + ".";
            throw Diagnostic.of(SelectionErrorCode.SELECTOR_NOT_FOUND, "There is no selector named '" + name + "'.")
                    .withHint(Suggestions.hint(name, definitions.keySet(), advice + known))
                    .toException();
        }
        return found;
    }

    private void add(@Nullable Object entry) {
        if (!(entry instanceof Map<?, ?> fields && fields.get("name") instanceof String name)) {
            throw invalid("A selector has no name: " + entry, "Give each entry a name and a definition.");
        }
        try {
            add(name, fields);
        } catch (VarveException e) {
            Diagnostic fault = e.diagnostic();
            throw fault.withMessage("In selector '" + name + "': " + fault.message())
                    .orAt(FILE)
                    .toException(e);
        }
    }

    private void add(String name, Map<?, ?> fields) {
        for (Object key : fields.keySet()) {
            if (!KEYS.contains(String.valueOf(key))) {
                throw Keywords.unknown(
                                String.valueOf(key),
                                KEYS,
                                SelectionErrorCode.SELECTORS_FILE_INVALID,
                                "a selector's key")
                        .toException();
            }
        }
        Object definition = fields.get("definition");
        if (definition instanceof Map<?, ?> root && root.size() > 1 && operatorOf(root) != null) {
            throw invalid(
                    "A union or intersection must be the only key of the definition, which has " + root.keySet() + ".",
                    "Move the other keys into its list.");
        }
        if (Criterion.isSet(fields.get("default"))) {
            if (defaultName != null) {
                throw invalid("'" + defaultName + "' is already the default.", "Keep 'default: true' on one of them.");
            }
            defaultName = name;
        }
        Parsed parsed = parse(definition);
        Map<Object, Object> dictionary = new LinkedHashMap<>(fields);
        dictionary.put("definition", parsed.longForm());
        definitions.put(name, parsed);
        dictionaries.put(name, dictionary);
    }

    private Parsed parse(@Nullable Object definition) {
        if (definition instanceof String text) {
            return criterion(Criterion.expand(text));
        }
        if (!(definition instanceof Map<?, ?> fields) || fields.isEmpty()) {
            throw invalid(
                    "'" + definition + "' is not a definition.",
                    "Write text such as 'tag:nightly', a method with a value, a union or an intersection.");
        }
        Operator operator = operatorOf(fields);
        if (operator != null) {
            return combination(operator, listUnder(fields, Keywords.spelling(operator)));
        }
        if (fields.size() == 1 && !fields.containsKey("method")) {
            Map.Entry<?, ?> only = fields.entrySet().iterator().next();
            Map<String, Object> longForm = new LinkedHashMap<>();
            longForm.put("method", only.getKey());
            longForm.put("value", only.getValue());
            return criterion(longForm);
        }
        if (!fields.containsKey("method")) {
            throw invalid("The criterion " + fields + " has no method.", "Write {method: tag, value: nightly}.");
        }
        return criterion(fields);
    }

    private Parsed criterion(Map<?, ?> fields) {
        if ("selector".equals(fields.get("method"))) {
            return find(String.valueOf(fields.get("value")), "A selector can use only those above it.");
        }
        Selection selection = Criterion.of(fields, mode);
        if (fields.containsKey("exclude")) {
            selection = Combination.difference(selection, exclusion(fields).selection());
        }
        return new Parsed(selection, fields);
    }

    private Parsed combination(Operator operator, List<?> items) {
        List<Selection> parts = new ArrayList<>();
        List<Object> longForms = new ArrayList<>();
        Parsed excluded = null;
        for (Object item : items) {
            // As in dbt, an item with an 'exclude' is the exclusion of the whole list, whatever else it says.
            if (item instanceof Map<?, ?> fields && fields.containsKey("exclude")) {
                if (excluded != null) {
                    throw invalid("One list has two 'exclude' items.", "Put all exclusions under one 'exclude'.");
                }
                excluded = exclusion(fields);
                longForms.add(excluded.longForm());
            } else {
                Parsed part = parse(item);
                parts.add(part.selection());
                longForms.add(part.longForm());
            }
        }
        Selection included = Combination.of(operator, parts);
        return new Parsed(
                excluded == null ? included : Combination.difference(included, excluded.selection()),
                Map.of(Keywords.spelling(operator), longForms));
    }

    private Parsed exclusion(Map<?, ?> fields) {
        List<Selection> parts = new ArrayList<>();
        List<Object> longForms = new ArrayList<>();
        for (Object item : listUnder(fields, "exclude")) {
            Parsed part = parse(item);
            parts.add(part.selection());
            longForms.add(part.longForm());
        }
        return new Parsed(Combination.of(Operator.UNION, parts), Map.of("exclude", longForms));
    }

    private static @Nullable Operator operatorOf(Map<?, ?> fields) {
        if (fields.containsKey("union")) {
            return Operator.UNION;
        }
        return fields.containsKey("intersection") ? Operator.INTERSECTION : null;
    }

    private static List<?> listUnder(Map<?, ?> fields, String key) {
        if (fields.get(key) instanceof List<?> items) {
            return items;
        }
        throw invalid("'" + key + "' must hold a list.", "Start each of its items with a dash.");
    }

    private static VarveException invalid(String message, String hint) {
        return Diagnostic.of(SelectionErrorCode.SELECTORS_FILE_INVALID, message)
                .at(FILE)
                .withHint(hint)
                .toException();
    }
}
