package dev.varve.identity.state;

import dev.varve.diagnostic.Suggestions;
import dev.varve.diagnostic.VarveException;
import dev.varve.identity.Identifier;
import dev.varve.identity.IdentityErrorCode;
import dev.varve.identity.Settings;
import dev.varve.identity.work.Conditions;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Expressions;
import dev.varve.warehouse.SqlType;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of the source that one run reads, with the same types whatever the source's are. */
final class Events {
    static final String ENTITIES = "contexts_com_snowplowanalytics_snowplow_identity_2";
    static final String MERGE = "unstruct_event_com_snowplowanalytics_snowplow_identity_merge_2";

    private static final String EVENT_ID = "event_id";
    private static final String APP_ID = "app_id";
    private static final String COLLECTED = "collector_tstamp";
    private static final String DERIVED = "derived_tstamp";
    private static final String LOADED = "load_tstamp";

    private final Scratch scratch;
    private final Expressions sql;
    private final Settings settings;
    private final String source;
    private final List<Column> columns;
    private final LocalDateTime from;

    /** Fails where the query lacks a column. */
    Events(Scratch scratch, Settings settings, String query, LocalDateTime from) {
        this.scratch = scratch;
        this.sql = scratch.dialect().expressions();
        this.settings = settings;
        this.source = "(\n" + query + "\n) events";
        this.columns = scratch.session().describe(query);
        this.from = from;
        List.of(EVENT_ID, APP_ID, COLLECTED, DERIVED, LOADED, ENTITIES, MERGE).forEach(this::column);
        settings.identifiers().forEach(identifier -> column(identifier.reference()));
    }

    /** The greatest {@code load_tstamp} of the rows to read. It fails where a column of text holds a bad timestamp. */
    @Nullable
    LocalDateTime lastLoad() {
        for (String name : List.of(LOADED, DERIVED, COLLECTED)) {
            if (!Expressions.isTemporal(column(name).type())) {
                List<@Nullable Object> bad =
                        scratch.first("select min(%s) from %s where %s is not null and %s is null and %s"
                                .formatted(
                                        text(EVENT_ID),
                                        source,
                                        quoted(name),
                                        time(name),
                                        name.equals(LOADED) ? "true" : loadedSince(from)));
                if (bad.get(0) != null) {
                    throw invalid(bad.get(0), name, "is not a timestamp");
                }
            }
        }
        return (LocalDateTime) scratch.first("select max(%s) from %s where %s and %s"
                        .formatted(time(LOADED), source, isUsable(), loadedSince(from)))
                .get(0);
    }

    /**
     * The rows with an identity entity: {@code event_id}, {@code app_id}, {@code event_at}, the JSON text {@code payload},
     * and for each identifier {@code value_N}, not yet hashed.
     *
     * @param again the ids whose earlier rows are read too
     */
    String sightings(@Nullable String again) {
        List<String> values = new ArrayList<>();
        for (Identifier identifier : settings.identifiers()) {
            values.add(text(identifier.reference()) + " as value_" + values.size());
        }
        return rows(ENTITIES, settings.appIds(), values, again, 0, "snowplow_id");
    }

    /** The same for the rows with a merge payload, which have {@code collected_at} and no values. */
    String merges(@Nullable String again) {
        return rows(MERGE, settings.mergeAppIds(), List.of(time(COLLECTED) + " as collected_at"), again, "snowplow_id");
    }

    /** Whether a merge's {@code merged_at} is a timestamp in a struct, and so has no text as written. */
    boolean hasTypedMergeTimes() {
        return Stream.of("merged", "merges")
                .flatMap(array -> fields(column(MERGE).type(), array))
                .flatMap(type ->
                        type instanceof SqlType.Array array ? fields(array.element(), "merged_at") : Stream.empty())
                .anyMatch(Expressions::isTemporal);
    }

    private static Stream<SqlType> fields(SqlType type, String name) {
        return type instanceof SqlType.Struct struct
                ? struct.fields().stream()
                        .filter(field -> field.name().equals(name))
                        .map(SqlType.Field::type)
                : Stream.empty();
    }

    private String rows(String json, List<String> apps, List<String> others, @Nullable String again, Object... idPath) {
        String payload = sql.jsonText(quoted(json), column(json).type());
        List<String> selected = new ArrayList<>(List.of(
                text(EVENT_ID) + " as event_id",
                text(APP_ID) + " as app_id",
                eventTime() + " as event_at",
                payload + " as payload"));
        selected.addAll(others);
        String select = "select %s\nfrom %s\nwhere %s is not null and %s%s and "
                .formatted(String.join(", ", selected), source, quoted(json), isUsable(), isFrom(apps));
        String recent = select + loadedSince(from);
        if (again == null) {
            return "(" + recent + ")";
        }
        return "(%s\nunion all\n%s%s and not %s and %s in (select id from %s again))"
                .formatted(
                        recent,
                        select,
                        loadedSince(settings.start()),
                        loadedSince(from),
                        sql.textAt(sql.json(payload), idPath),
                        again);
    }

    /** It shows no value, since one may be personal. */
    static VarveException invalid(@Nullable Object eventId, String column, String fault) {
        return IdentityErrorCode.IDENTITY_INVALID_EVENT.error(
                "In the event with event_id '" + eventId + "', " + column + " " + fault + ". Nothing was changed.",
                "Correct the row or remove it from the source, then run again. Timestamps are ISO 8601, as in"
                        + " 2024-03-01T09:00:00Z.");
    }

    private String isUsable() {
        return quoted(EVENT_ID) + " is not null and (" + quoted(DERIVED) + " is not null or " + quoted(COLLECTED)
                + " is not null)";
    }

    private String isFrom(List<String> apps) {
        return apps.isEmpty()
                ? ""
                : apps.stream()
                        .map(scratch::literal)
                        .collect(Collectors.joining(", ", " and " + text(APP_ID) + " in (", ")"));
    }

    private String loadedSince(LocalDateTime time) {
        return Conditions.since(
                scratch.dialect(), quoted(LOADED), column(LOADED).type(), time);
    }

    private String eventTime() {
        return "coalesce(" + time(DERIVED) + ", " + time(COLLECTED) + ")";
    }

    private String time(String name) {
        return sql.time(quoted(name), column(name).type());
    }

    private String text(String name) {
        return sql.text(quoted(name));
    }

    private String quoted(String name) {
        return "events." + scratch.dialect().quote(column(name).name());
    }

    private Column column(String name) {
        return columns.stream()
                .filter(column -> column.name().equals(name))
                .findFirst()
                .or(() -> columns.stream()
                        .filter(column -> column.name().equalsIgnoreCase(name))
                        .findFirst())
                .orElseThrow(() -> missing(name));
    }

    private VarveException missing(String name) {
        String advice = name.equals(ENTITIES) || name.equals(MERGE)
                ? "If the events carry no Snowplow ids, set the var varve__resolver to have Varve assign them."
                : "Check the vars snowplow__events_table and snowplow__identifiers.";
        return IdentityErrorCode.IDENTITY_MISSING_COLUMN.error(
                "The events have no column " + name + ". Nothing was changed.",
                Suggestions.hint(name, columns.stream().map(Column::name).toList(), advice));
    }
}
