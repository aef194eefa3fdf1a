package dev.varve.identity.lookup;

import dev.varve.diagnostic.Suggestions;
import dev.varve.diagnostic.VarveException;
import dev.varve.format.Digests;
import dev.varve.identity.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What someone looks for, in the forms in which it could be stored.
 *
 * @param id the {@code snowplow_id} that it may be
 * @param types the types of identifier that it may be a value of
 */
record Term(@Nullable String id, List<String> types, List<String> values) {
    private static final String ID = "snowplow_id";

    static Term of(Settings settings, String type, String value) {
        String known = named(settings, type).orElseThrow(() -> unknownType(settings, type));
        return known.equals(ID)
                ? new Term(value, List.of(), List.of())
                : new Term(null, List.of(known), storedForms(settings, value));
    }

    /** {@code TYPE=VALUE} or {@code TYPE:VALUE}; any other text is an id, or a value of any type. */
    static Term parse(Settings settings, String text) {
        String[] parts = split(text);
        return parts.length == 2 && named(settings, parts[0]).isPresent()
                ? of(settings, parts[0], parts[1])
                : new Term(text, aliases(settings), storedForms(settings, text));
    }

    /** For a text that matched nothing. Values may hold the separators, so only a near miss is taken for a type. */
    static void refuseMisspeltType(Settings settings, String text) {
        String[] parts = split(text);
        if (parts.length == 2
                && named(settings, parts[0]).isEmpty()
                && Suggestions.nearest(parts[0], allTypes(settings)).isPresent()) {
            throw unknownType(settings, parts[0]);
        }
    }

    private static String[] split(String text) {
        return text.split("[=:]", 2);
    }

    private static Optional<String> named(Settings settings, String type) {
        return allTypes(settings).stream().filter(type::equalsIgnoreCase).findFirst();
    }

    private static List<String> aliases(Settings settings) {
        return settings.identifiers().stream().map(each -> each.alias()).toList();
    }

    static List<String> allTypes(Settings settings) {
        List<String> types = new ArrayList<>(aliases(settings));
        types.add(ID);
        return types;
    }

    private static VarveException unknownType(Settings settings, String type) {
        List<String> types = allTypes(settings);
        String guess = settings.identifiers().stream()
                .filter(each -> each.reference().equalsIgnoreCase(type))
                .map(each -> each.alias())
                .findFirst()
                .or(() -> Suggestions.nearest(type, types))
                .map(name -> "Did you mean '" + name + "'? ")
                .orElse("");
        // The word is not repeated: with the arguments swapped it would be someone's identifier.
        return LookupErrorCode.IDENTITY_UNKNOWN_TYPE.error(
                "The identity tables have no such type of identifier.",
                guess + "The types are " + String.join(", ", types) + "; the var snowplow__identifiers adds others.");
    }

    /** The hash is made here, so that the original reaches neither the database's log nor its error messages. */
    private static List<String> storedForms(Settings settings, String value) {
        if (!settings.hashed()) {
            return List.of(value);
        }
        // Letter by letter, as the databases do it: String.toLowerCase has rules for a final sigma and a dotted I.
        StringBuilder lower = new StringBuilder();
        value.replaceAll("\\A +| +\\z", "")
                .codePoints()
                .map(Character::toLowerCase)
                .forEach(lower::appendCodePoint);
        String hash = Digests.hex("SHA-256", lower.toString());
        // A hash that was copied from a table or a report finds its own rows.
        return value.matches("[0-9a-f]{64}") ? List.of(hash, value) : List.of(hash);
    }
}
