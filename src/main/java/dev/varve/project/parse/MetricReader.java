package dev.varve.project.parse;

import dev.varve.format.Plain;
import dev.varve.project.config.Fields;
import dev.varve.project.manifest.Dependencies;
import dev.varve.project.manifest.Metric;
import dev.varve.project.manifest.NodeConfig;
import dev.varve.project.manifest.ResourceType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Builds metrics in the shape of dbt's manifest. {@link SemanticLinker} adds what they depend on. */
final class MetricReader {
    private static final List<String> KEYS = List.of(
            "name",
            "label",
            "type",
            "type_params",
            "description",
            "filter",
            "time_granularity",
            "meta",
            "tags",
            "config");
    private static final List<String> TYPES = List.of("simple", "ratio", "cumulative", "derived", "conversion");

    private MetricReader() {}

    static Metric read(Entry entry, Workspace workspace) {
        Fields fields = entry.fields().only(KEYS);
        Configs.Resolved resolved =
                workspace.configs().resolve(ResourceType.METRIC, entry.identity(), entry.configLayers());
        NodeConfig config = resolved.config();
        String type = SemanticModelReader.word(fields, "type", TYPES);
        fields.required("type_params");
        Map<String, Object> details = Plain.mapOf(
                "description",
                        workspace
                                .descriptions()
                                .of(fields, entry.packageName(), config.enabled())
                                .text(),
                "label", fields.requiredText("label"),
                "type", type,
                "type_params", parameters(type, fields.mapping("type_params")),
                "filter", filter(fields, "filter"),
                "metadata", null,
                "time_granularity", fields.text("time_granularity"));
        Map<String, Object> meta =
                config.meta().isEmpty() ? fields.mapping("meta").values() : config.meta();
        return new Metric(
                entry.identity(),
                details,
                fields.texts("tags"),
                meta,
                config,
                resolved.unrendered(),
                Dependencies.NONE);
    }

    private static Map<String, Object> parameters(String type, Fields fields) {
        List<String> required = switch (type) {
            case "ratio" -> List.of("numerator", "denominator");
            case "derived" -> List.of("metrics");
            case "conversion" -> List.of("conversion_type_params");
            default -> List.of("measure");
        };
        required.forEach(fields::required);
        List<Object> metrics = new ArrayList<>();
        for (Object metric : fields.list("metrics")) {
            metrics.add(metricInput(input(metric, fields, "metrics")));
        }
        return Plain.mapOf(
                "measure",
                measureInput(fields, "measure"),
                "input_measures",
                List.of(),
                "numerator",
                fields.has("numerator") ? metricInput(input(fields.get("numerator"), fields, "numerator")) : null,
                "denominator",
                fields.has("denominator") ? metricInput(input(fields.get("denominator"), fields, "denominator")) : null,
                "expr",
                SemanticModelReader.expression(fields),
                "window",
                window(fields, "window"),
                "grain_to_date",
                fields.text("grain_to_date"),
                "metrics",
                metrics,
                "conversion_type_params",
                fields.has("conversion_type_params") ? conversion(fields.mapping("conversion_type_params")) : null,
                "cumulative_type_params",
                type.equals("cumulative") ? cumulative(fields) : null,
                "metric_aggregation_params",
                null);
    }

    private static Map<String, Object> conversion(Fields fields) {
        fields.required("base_measure");
        fields.required("conversion_measure");
        return Plain.mapOf(
                "base_measure", measureInput(fields, "base_measure"),
                "conversion_measure", measureInput(fields, "conversion_measure"),
                "entity", fields.requiredText("entity"),
                "calculation",
                        fields.has("calculation")
                                ? SemanticModelReader.word(
                                        fields, "calculation", List.of("conversions", "conversion_rate"))
                                : "conversion_rate",
                "window", window(fields, "window"),
                "constant_properties", fields.get("constant_properties"));
    }

    /** The window and the grain may also be written one level up, where they used to go. */
    private static Map<String, Object> cumulative(Fields parameters) {
        Fields fields = parameters.mapping("cumulative_type_params");
        return Plain.mapOf(
                "window",
                window(fields.has("window") ? fields : parameters, "window"),
                "grain_to_date",
                (fields.has("grain_to_date") ? fields : parameters).text("grain_to_date"),
                "period_agg",
                fields.has("period_agg")
                        ? SemanticModelReader.word(fields, "period_agg", List.of("first", "last", "average"))
                        : "first",
                "metric",
                null);
    }

    /** An input is a name, or a mapping with one. */
    private static Fields input(@Nullable Object value, Fields owner, String key) {
        return Fields.of(
                value instanceof Map ? Plain.map(value) : Plain.mapOf("name", value),
                owner.subject(),
                owner.position(key));
    }

    private static @Nullable Map<String, Object> measureInput(Fields owner, String key) {
        if (!owner.has(key)) {
            return null;
        }
        Fields fields = input(owner.get(key), owner, key);
        return Plain.mapOf(
                "name",
                fields.name(),
                "filter",
                filter(fields, "filter"),
                "alias",
                fields.text("alias"),
                "join_to_timespine",
                fields.flag("join_to_timespine", false),
                "fill_nulls_with",
                fields.integer("fill_nulls_with"));
    }

    private static Map<String, Object> metricInput(Fields fields) {
        return Plain.mapOf(
                "name",
                fields.name(),
                "filter",
                filter(fields, "filter"),
                "alias",
                fields.text("alias"),
                "offset_window",
                window(fields, "offset_window"),
                "offset_to_grain",
                fields.text("offset_to_grain"));
    }

    static @Nullable Map<String, Object> filter(Fields fields, String key) {
        return fields.has(key)
                ? Plain.mapOf(
                        "where_filters",
                        fields.texts(key).stream()
                                .map(sql -> Plain.mapOf("where_sql_template", sql))
                                .toList())
                : null;
    }

    private static @Nullable Map<String, Object> window(Fields fields, String key) {
        if (!fields.has(key)) {
            return null;
        }
        Matcher window = Pattern.compile("(\\d{1,9}) (\\S+)")
                .matcher(fields.requiredText(key).toLowerCase(Locale.ROOT));
        if (!window.matches()) {
            throw fields.invalid(key, "must be a count and a unit", "Write it as '7 days'.");
        }
        String unit = window.group(2);
        String singular = unit.substring(0, unit.length() - 1);
        return Plain.mapOf(
                "count",
                Long.valueOf(window.group(1)),
                "granularity",
                unit.endsWith("s") && ColumnReader.GRANULARITIES.contains(singular) ? singular : unit);
    }
}
