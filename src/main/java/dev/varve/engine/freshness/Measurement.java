package dev.varve.engine.freshness;

import dev.varve.engine.context.NodeContext;
import dev.varve.engine.context.relation.RelationObject;
import dev.varve.engine.context.table.TableObject;
import dev.varve.engine.materialize.NodeOutcome;
import dev.varve.engine.materialize.NodeStatus;
import dev.varve.format.Plain;
import dev.varve.jinja.Values;
import dev.varve.project.manifest.Freshness;
import dev.varve.project.manifest.Source;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** When a source's newest row was loaded, and the warehouse's time when it was asked. */
record Measurement(Freshness criteria, Instant loadedAt, Instant measuredAt, Map<String, Object> adapterResponse) {
    /** dbt's date for a source without rows, which makes it as stale as can be. */
    private static final Instant NEVER = LocalDate.of(1, 1, 1).atStartOfDay().toInstant(ZoneOffset.UTC);

    /** Asks through the macros, which projects override. */
    static Measurement take(Source source, RelationObject relation, NodeContext context) {
        Freshness criteria = Objects.requireNonNull(source.freshness());
        String query = source.loadedAtQuery();
        Object result;
        if (query != null) {
            result = context.callMacro("collect_freshness_custom_sql", relation, context.render(query));
        } else if (source.loadedAtField() != null) {
            result = context.callMacro("collect_freshness", relation, source.loadedAtField(), criteria.filter());
        } else {
            throw FreshnessErrorCode.FRESHNESS_NOT_CONFIGURED.error(
                    source,
                    "The source does not say when its rows were loaded.",
                    "Set loaded_at_field or loaded_at_query in its config.");
        }
        // Older overrides return the table itself.
        Map<?, ?> stored = result instanceof Map<?, ?> map ? map : Plain.mapOf("table", result);
        if (!(stored.get("table") instanceof TableObject table)
                || table.rows().size() != 1
                || table.columnNames().size() != 2) {
            throw FreshnessErrorCode.FRESHNESS_INVALID_RESULT.error(
                    source,
                    "The freshness macro did not give one row with two columns.",
                    "Return load_result() of a query for the newest time and the current time.");
        }
        List<?> row = table.rows().get(0);
        Instant loadedAt = row.get(0) == null ? NEVER : instant(row.get(0), source);
        return new Measurement(criteria, loadedAt, instant(row.get(1), source), response(stored.get("response")));
    }

    private static Instant instant(@Nullable Object value, Source source) {
        if (value instanceof OffsetDateTime time) {
            return time.toInstant();
        } else if (value instanceof LocalDateTime time) {
            return time.toInstant(ZoneOffset.UTC);
        }
        throw FreshnessErrorCode.FRESHNESS_INVALID_RESULT.error(
                source,
                "The source's newest time is " + Values.repr(value) + ", which is not a timestamp.",
                "Cast it, as in loaded_at_field: cast(loaded_on as timestamp).");
    }

    private static Map<String, Object> response(@Nullable Object response) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (String field : response == null ? List.<String>of() : List.of("_message", "code", "rows_affected")) {
            Object value = Values.attribute(response, field);
            if (value instanceof String || value instanceof Long) {
                fields.put(field, value);
            }
        }
        return fields;
    }

    double ageInSeconds() {
        Duration age = Duration.between(loadedAt, measuredAt);
        return age.getSeconds() + age.getNano() / 1e9;
    }

    NodeOutcome outcome() {
        Freshness.Threshold error = exceeded(criteria.errorAfter());
        Freshness.Threshold limit = error == null ? exceeded(criteria.warnAfter()) : error;
        Map<String, Object> findings = Plain.mapOf(
                "max_loaded_at",
                loadedAt.atOffset(ZoneOffset.UTC),
                "snapshotted_at",
                measuredAt.atOffset(ZoneOffset.UTC),
                "age",
                ageInSeconds());
        if (limit == null) {
            return new NodeOutcome(NodeStatus.PASS, null, adapterResponse, null, null, findings);
        }
        String finding = loadedAt.equals(NEVER)
                ? "It has no loaded rows"
                : "Its newest row was loaded at " + loadedAt.truncatedTo(ChronoUnit.SECONDS);
        String message = finding + ", and " + (error == null ? "warn_after" : "error_after") + " is " + limit.count()
                + " " + limit.period() + (limit.count() == 1 ? "." : "s.");
        return new NodeOutcome(
                error == null ? NodeStatus.WARN : NodeStatus.ERROR, message, adapterResponse, null, null, findings);
    }

    private Freshness.@Nullable Threshold exceeded(Freshness.@Nullable Threshold threshold) {
        return threshold != null && Duration.between(loadedAt, measuredAt).compareTo(threshold.duration()) > 0
                ? threshold
                : null;
    }
}
