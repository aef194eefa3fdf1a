package dev.varve.identity.resolver;

import dev.varve.diagnostic.Suggestions;
import dev.varve.diagnostic.VarveException;
import dev.varve.format.Plain;
import dev.varve.identity.IdentityErrorCode;
import dev.varve.identity.Settings;
import dev.varve.identity.resolver.graph.IdentifierType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * The var {@code varve__resolver}, checked.
 *
 * @param types by priority
 * @param erasures the name of the seed or model that lists requests for erasure
 */
public record ResolverSettings(
        List<IdentifierType> types, @Nullable String erasures) {
    private static final List<String> KEYS = List.of("identifiers", "erasures");
    private static final List<String> TYPE_KEYS =
            List.of("name", "columns", "unique", "limit", "blocked", "blocked_pattern", "ttl_days");
    private static final String PLACEHOLDERS = "(?i)null|undefined|anonymous|-1|[0-]+";
    private static final String EXAMPLE = "Write it as {identifiers: [{name: user_id, unique: true}, {name: device}]}.";

    /** Each column has a bit of a {@code bigint}, which says whether it was emptied. */
    private static final int MOST_COLUMNS = 63;

    public static ResolverSettings of(@Nullable Object value) {
        if (!(value instanceof Map<?, ?>)) {
            throw invalid("is not a mapping", EXAMPLE);
        }
        Map<String, Object> settings = Plain.map(value);
        requireKnown(settings, KEYS, "");
        if (!(settings.get("identifiers") instanceof List<?> entries) || entries.isEmpty()) {
            throw invalid("has no list of identifiers", EXAMPLE);
        }
        List<IdentifierType> types = new ArrayList<>();
        for (Object entry : entries) {
            types.add(type(Plain.map(entry), types.size() + 1));
        }
        requireDistinct(types);
        Object erasures = settings.get("erasures");
        if (erasures != null && !(erasures instanceof String name && !name.isBlank())) {
            throw invalid("has erasures that are not a name", "Give the name of a seed or a model.");
        }
        return new ResolverSettings(List.copyOf(types), (String) erasures);
    }

    /** The identifier columns, by priority. */
    List<String> columns() {
        return types.stream().flatMap(type -> type.columns().stream()).toList();
    }

    private static IdentifierType type(Map<String, Object> entry, int position) {
        requireKnown(entry, TYPE_KEYS, " in identifier " + position);
        if (!(entry.get("name") instanceof String name) || name.isBlank()) {
            throw invalid("gives identifier " + position + " no name", EXAMPLE);
        }
        if (name.equals(Requests.ID_TYPE)) {
            throw invalid("has an identifier named " + name, "Erasures use that name for ids. Choose another.");
        }
        Object unique = entry.get("unique");
        if (unique != null && !(unique instanceof Boolean)) {
            throw invalid("gives '" + name + "' unique: " + unique, "Set it to true or false.");
        }
        IdentifierType type = new IdentifierType(
                name,
                entry.get("columns") == null ? List.of(name) : texts(entry, "columns", name),
                Boolean.TRUE.equals(unique),
                bound(entry, "limit", name, 1),
                Set.copyOf(texts(entry, "blocked", name)),
                pattern(entry.get("blocked_pattern"), name),
                bound(entry, "ttl_days", name, 0));
        if (type.columns().isEmpty()) {
            throw invalid("gives '" + name + "' no columns", "List at least one, or leave the key out.");
        }
        if (type.unique()) {
            requireMayBeUnique(type, position);
        }
        return type;
    }

    private static void requireMayBeUnique(IdentifierType type, int position) {
        String fault = "makes '" + type.name() + "' unique, but ";
        if (position > 1) {
            throw invalid(fault + "it is not the first identifier", "Only the one of highest priority can be.");
        }
        if (type.columns().size() > 1) {
            throw invalid(fault + "gives it several columns", "A row can have only one unique value.");
        }
        if (type.ttlDays() != IdentifierType.UNBOUNDED) {
            throw invalid(fault + "gives it ttl_days", "A unique value never expires. Remove one of the two keys.");
        }
    }

    private static void requireKnown(Map<String, Object> given, List<String> known, String where) {
        for (String key : given.keySet()) {
            if (!known.contains(key)) {
                throw invalid(
                        "has the unknown key '" + key + "'" + where,
                        Suggestions.hint(key, known, "The keys are " + String.join(", ", known) + "."));
            }
        }
    }

    private static void requireDistinct(List<IdentifierType> types) {
        Set<String> names = new HashSet<>();
        Set<String> columns = new HashSet<>();
        for (IdentifierType type : types) {
            if (!names.add(type.name())) {
                throw invalid("lists the identifier '" + type.name() + "' twice", "Give one entry all its columns.");
            }
            for (String column : type.columns()) {
                String key = column.toLowerCase(Locale.ROOT);
                if (Layout.RESERVED.contains(key)) {
                    throw invalid(
                            "reads '" + type.name() + "' from " + column + ", which has a meaning of its own",
                            "Copy it to another column of the source.");
                }
                if (!columns.add(key)) {
                    throw invalid("reads the column " + column + " twice", "A column gives values of one type.");
                }
            }
        }
        if (columns.size() > MOST_COLUMNS) {
            throw invalid("reads " + columns.size() + " columns", "It can read " + MOST_COLUMNS + " at most.");
        }
    }

    /** YAML makes other things of {@code no} and {@code 1.10}, from which the text cannot be had back. */
    private static List<String> texts(Map<String, Object> entry, String key, String name) {
        Object value = entry.get(key);
        if (value != null
                && !(value instanceof List<?> items
                        && items.stream().allMatch(item -> item instanceof String || item instanceof Long))) {
            throw invalid(
                    "gives '" + name + "' " + key + " that is not a list of text",
                    "Write it as " + key + ": [\"a\", \"b\"].");
        }
        return Plain.strings(value);
    }

    /** Text counts too, since that is what {@code env_var()} gives. */
    private static int bound(Map<String, Object> entry, String key, String name, int least) {
        Object value = entry.get(key);
        if (value == null) {
            return IdentifierType.UNBOUNDED;
        }
        if (!value.toString().matches("[0-9]{1,9}") || Integer.parseInt(value.toString()) < least) {
            throw invalid(
                    "gives '" + name + "' " + key + ": " + value, "Set it to a whole number, " + least + " or more.");
        }
        return Integer.parseInt(value.toString());
    }

    private static Pattern pattern(@Nullable Object value, String name) {
        String fault = "gives '" + name + "' a blocked_pattern that is not a regular expression";
        if (value != null && !(value instanceof String)) {
            throw invalid(fault, "Put it in single quotes.");
        }
        try {
            return Pattern.compile(value == null ? PLACEHOLDERS : value.toString());
        } catch (PatternSyntaxException e) {
            throw invalid(fault, e.getDescription() + ".");
        }
    }

    static VarveException invalid(String fault, String hint) {
        return IdentityErrorCode.IDENTITY_INVALID_SETTING.error(
                "The var " + Settings.RESOLVER_VAR + " " + fault + ".", hint);
    }
}
