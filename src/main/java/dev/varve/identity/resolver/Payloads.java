package dev.varve.identity.resolver;

import dev.varve.format.Json;
import dev.varve.identity.resolver.graph.Absorption;
import dev.varve.identity.resolver.graph.Ids;
import dev.varve.identity.resolver.graph.Outcome;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The JSON of resolved rows. Both kinds begin with an id, so SQL finds it by position and parses nothing. */
final class Payloads {
    private static final String BEFORE_ID = "{\"snowplow_id\":\"";
    private static final String BEFORE_CREATION = "\",\"created_at\":\"";
    private static final long MICROS_A_SECOND = 1_000_000;

    private Payloads() {}

    /** SQL for a row's entities, from SQL for the two texts. */
    static String entitySql(String id, String createdAt) {
        return "case when %2$s is not null then concat('[%1$s', %2$s, '%3$s', %4$s, '\"}]') end"
                .formatted(BEFORE_ID, id, BEFORE_CREATION, createdAt);
    }

    /** SQL for the id in a resolved row's entity, or the survivor in a merge event. */
    static String idSql() {
        int start = BEFORE_ID.length() + 1;
        return "coalesce(substr(%s, %s, %s), substr(%s, %s, %s))"
                .formatted(Layout.ENTITY, start + 1, Ids.LENGTH, Layout.MERGE, start, Ids.LENGTH);
    }

    static String merge(Outcome.Merge merge) {
        List<Absorption> listed = new ArrayList<>(merge.listed());
        listed.sort(Comparator.comparing(entry -> entry.identity().id()));
        StringBuilder json = new StringBuilder(128 + 256 * listed.size());
        json.append(BEFORE_ID).append(merge.survivor().id()).append(BEFORE_CREATION);
        appendTime(json, merge.survivor().createdAt());
        String separator = "\",\"merges\":[\"";
        for (Absorption entry : listed) {
            json.append(separator).append(entry.identity().id());
            separator = "\",\"";
        }
        separator = "\"],\"merged\":[";
        for (Absorption entry : listed) {
            json.append(separator).append(BEFORE_ID).append(entry.identity().id());
            appendTime(json.append(BEFORE_CREATION), entry.identity().createdAt());
            appendTime(json.append("\",\"merged_at\":\""), entry.mergedAt());
            Json.appendString(json.append("\",\"triggering_event_id\":"), entry.trigger());
            separator = "},";
        }
        return json.append("}]}").toString();
    }

    /** Microseconds from the epoch as {@code 2024-03-01T09:00:00.000000Z}. */
    static String time(long micros) {
        StringBuilder text = new StringBuilder(27);
        appendTime(text, micros);
        return text.toString();
    }

    static long micros(String time) {
        long seconds = LocalDateTime.of(
                        digits(time, 0, 4),
                        digits(time, 5, 7),
                        digits(time, 8, 10),
                        digits(time, 11, 13),
                        digits(time, 14, 16),
                        digits(time, 17, 19))
                .toEpochSecond(ZoneOffset.UTC);
        return seconds * MICROS_A_SECOND + digits(time, 20, 26);
    }

    private static int digits(String text, int start, int end) {
        return Integer.parseInt(text, start, end, 10);
    }

    /** A run writes millions of these, and {@code DateTimeFormatter} takes ten times as long. */
    private static void appendTime(StringBuilder out, long micros) {
        LocalDateTime time = LocalDateTime.ofEpochSecond(Math.floorDiv(micros, MICROS_A_SECOND), 0, ZoneOffset.UTC);
        padded(out, time.getYear(), 1000).append('-');
        padded(out, time.getMonthValue(), 10).append('-');
        padded(out, time.getDayOfMonth(), 10).append('T');
        padded(out, time.getHour(), 10).append(':');
        padded(out, time.getMinute(), 10).append(':');
        padded(out, time.getSecond(), 10).append('.');
        padded(out, (int) Math.floorMod(micros, MICROS_A_SECOND), 100_000).append('Z');
    }

    private static StringBuilder padded(StringBuilder out, int number, int leastUnpadded) {
        for (int place = leastUnpadded; place > 1 && number < place; place /= 10) {
            out.append('0');
        }
        return out.append(number);
    }
}
