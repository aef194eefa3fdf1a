package dev.varve.identity;

import dev.varve.diagnostic.VarveException;
import dev.varve.format.Plain;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One type of identifier that the tables hold.
 *
 * @param reference the source's column
 * @param alias the type's name, and its column in {@code new_identities}
 */
public record Identifier(String reference, String alias) {
    static final String VAR = "snowplow__identifiers";

    private static final List<String> FIXED_COLUMNS = List.of(
            "snowplow_id",
            "created_at",
            "first_seen_event_id",
            "first_app_id",
            "last_app_id",
            "first_derived_tstamp",
            "last_derived_tstamp");

    static List<Identifier> listOf(@Nullable Object value) {
        if (!(value instanceof List<?> entries)) {
            throw invalid("is not a list");
        }
        Set<String> taken = new HashSet<>(FIXED_COLUMNS);
        List<Identifier> identifiers = new ArrayList<>();
        for (Object entry : entries) {
            Identifier identifier = of(Plain.map(entry));
            if (!taken.add(identifier.alias.toLowerCase(Locale.ROOT))) {
                throw invalid("gives new_identities a second column '" + identifier.alias + "'");
            }
            identifiers.add(identifier);
        }
        return List.copyOf(identifiers);
    }

    private static Identifier of(Map<String, Object> entry) {
        for (String key : entry.keySet()) {
            if (!key.equals("reference") && !key.equals("alias")) {
                throw invalid("has an entry with the unknown key '" + key + "'");
            }
        }
        if (!(entry.get("reference") instanceof String reference)) {
            throw invalid("has an entry without a reference");
        }
        Object alias = entry.getOrDefault("alias", reference);
        if (!(alias instanceof String name && name.matches("[A-Za-z_][A-Za-z0-9_]*"))) {
            throw invalid("has the alias '" + alias + "', which cannot name a column without quotes");
        }
        return new Identifier(reference, name);
    }

    private static VarveException invalid(String fault) {
        return Settings.invalid(
                VAR,
                fault,
                "List each identifier as {reference: SOURCE_COLUMN, alias: NAME}, with an alias of its own.");
    }
}
