package dev.varve.identity;

import dev.varve.diagnostic.VarveException;
import dev.varve.format.Digests;
import dev.varve.format.Json;
import dev.varve.format.Plain;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The package's vars, checked.
 *
 * @param appIds the apps whose sightings count; all where empty
 * @param mergeAppIds the same for merge events
 * @param digests a hash of each var that stored rows depend on, by its name
 */
public record Settings(
        LocalDateTime start,
        List<Identifier> identifiers,
        boolean hashed,
        List<String> appIds,
        List<String> mergeAppIds,
        long lookbackDays,
        Map<String, String> digests) {
    public static final String RESOLVER_VAR = "varve__resolver";

    private static final String START = "snowplow__start_date";
    private static final String HASH = "snowplow__hash_identifiers";
    private static final String APPS = "snowplow__app_id";
    private static final String MERGE_APPS = "snowplow__identities_app_id";
    private static final String LOOKBACK = "snowplow__lookback_days";

    /** Checks the vars, which {@code vars} gives as the package sees them, and as null where they are not set. */
    public static Settings of(Function<String, @Nullable Object> vars) {
        LocalDateTime start = start(vars.apply(START));
        List<Identifier> identifiers = Identifier.listOf(vars.apply(Identifier.VAR));
        boolean hashed = flag(vars.apply(HASH));
        List<String> appIds = apps(APPS, vars.apply(APPS));
        List<String> mergeAppIds = apps(MERGE_APPS, vars.apply(MERGE_APPS));
        Map<String, String> digests = new LinkedHashMap<>();
        for (String name :
                List.of("snowplow__database", "snowplow__atomic_schema", "snowplow__events_table", RESOLVER_VAR)) {
            digests.put(name, digest(vars.apply(name)));
        }
        digests.put(START, digest(start));
        digests.put(
                Identifier.VAR,
                digest(identifiers.stream()
                        .map(each -> List.of(each.reference(), each.alias()))
                        .toList()));
        digests.put(HASH, digest(hashed));
        digests.put(APPS, digest(appIds));
        digests.put(MERGE_APPS, digest(mergeAppIds));
        return new Settings(start, identifiers, hashed, appIds, mergeAppIds, days(vars.apply(LOOKBACK)), digests);
    }

    /** The earliest {@code load_tstamp} that a run reads, given the mark that earlier runs left. */
    public LocalDateTime readFrom(@Nullable LocalDateTime mark) {
        return mark == null || ChronoUnit.DAYS.between(start, mark) < lookbackDays || mark.isBefore(start)
                ? start
                : mark.minusDays(lookbackDays);
    }

    /** What to store beside rows that were made with these settings. It holds no var's value. */
    public String fingerprint() {
        return Json.text(digests);
    }

    /** Fails, and names the vars, unless these settings have the stored {@link #fingerprint}. */
    public void requireUnchanged(String fingerprint) {
        Map<String, Object> stored = Plain.map(Json.parse("the stored settings", fingerprint));
        List<String> changed = new ArrayList<>(digests.keySet());
        changed.removeIf(name -> String.valueOf(stored.get(name)).equals(digests.get(name)));
        if (!changed.isEmpty()) {
            throw IdentityErrorCode.IDENTITY_SETTING_CHANGED.error(
                    "The identity tables were built with another value of " + String.join(" and ", changed)
                            + ". Nothing was changed.",
                    "Restore the old value, or rebuild them with --full-refresh --select package:snowplow_identities.");
        }
    }

    static VarveException invalid(String name, String fault, String hint) {
        return IdentityErrorCode.IDENTITY_INVALID_SETTING.error("The var " + name + " " + fault + ".", hint);
    }

    private static String digest(@Nullable Object value) {
        return Digests.hex("SHA-256", Json.text(canonical(value))).substring(0, 16);
    }

    /** The order of a mapping's keys is no part of a setting. */
    private static @Nullable Object canonical(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> sorted = new TreeMap<>();
            map.forEach((key, each) -> sorted.put(String.valueOf(key), canonical(each)));
            return sorted;
        }
        if (value instanceof List<?> list) {
            return list.stream().map(Settings::canonical).toList();
        }
        return value == null ? null : value.toString();
    }

    private static LocalDateTime start(@Nullable Object value) {
        String text = String.valueOf(value).strip().replace(' ', 'T');
        try {
            if (!text.contains("T")) {
                return LocalDate.parse(text).atStartOfDay();
            }
            return text.matches(".*T.*[Z+-].*")
                    ? LocalDateTime.ofInstant(OffsetDateTime.parse(text).toInstant(), ZoneOffset.UTC)
                    : LocalDateTime.parse(text);
        } catch (DateTimeParseException e) {
            throw invalid(START, "is '" + value + "', which is not a date", "Write it as 2024-03-01.");
        }
    }

    /** Text counts too, since that is what {@code env_var()} gives. */
    private static boolean flag(@Nullable Object value) {
        String text = String.valueOf(value);
        if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
            throw invalid(HASH, "is '" + value + "'", "Set it to true or false.");
        }
        return text.equalsIgnoreCase("true");
    }

    private static long days(@Nullable Object value) {
        String text = String.valueOf(value);
        if (!text.matches("[0-9]{1,9}")) {
            throw invalid(LOOKBACK, "is '" + value + "'", "Set it to a whole number of days, 0 or more.");
        }
        return Long.parseLong(text);
    }

    private static List<String> apps(String name, @Nullable Object value) {
        for (Object app : Plain.list(value)) {
            if (!(app instanceof String || app instanceof Long)) {
                throw invalid(name, "is not a list of names", "Write it as [web, ios], or as [] for every app.");
            }
        }
        return List.copyOf(new TreeSet<>(Plain.strings(value)));
    }
}
