package dev.varve.project.parse;

import dev.varve.format.Plain;
import dev.varve.jinja.Values;
import dev.varve.project.config.Fields;
import dev.varve.project.manifest.Dependencies;
import dev.varve.project.manifest.Metric;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.ResourceType;
import dev.varve.project.manifest.SemanticModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Builds a semantic model in the shape of dbt's manifest, with the metrics that its measures ask for. */
final class SemanticModelReader {
    private static final List<String> KEYS = List.of(
            "name",
            "model",
            "config",
            "description",
            "label",
            "defaults",
            "entities",
            "measures",
            "dimensions",
            "primary_entity");
    private static final List<String> AGGREGATIONS =
            List.of("sum", "min", "max", "count_distinct", "sum_boolean", "average", "percentile", "median", "count");

    private final Entry entry;
    private final Workspace workspace;
    private final Configs.Resolved resolved;

    SemanticModelReader(Entry entry, Workspace workspace) {
        this.entry = entry;
        this.workspace = workspace;
        this.resolved =
                workspace.configs().resolve(ResourceType.SEMANTIC_MODEL, entry.identity(), entry.configLayers());
    }

    List<Resource> read() {
        Fields fields = entry.fields().only(KEYS);
        Map<String, Object> details = Plain.mapOf(
                "model", fields.requiredText("model"),
                "node_relation", null,
                "description", description(fields),
                "label", fields.text("label"),
                "defaults",
                        fields.has("defaults")
                                ? Plain.mapOf(
                                        "agg_time_dimension",
                                        fields.mapping("defaults").text("agg_time_dimension"))
                                : null,
                "entities", elements("entities", SemanticModelReader::entity),
                "measures", elements("measures", SemanticModelReader::measure),
                "dimensions", elements("dimensions", SemanticModelReader::dimension),
                "metadata", null,
                "primary_entity", fields.text("primary_entity"));
        Dependencies named = workspace.scopes().relation(fields, "model", entry.packageName());
        if (named.refs().isEmpty()) {
            throw fields.invalid("model", "must be a ref()", "Build a model on the source, and name that.");
        }
        List<Resource> resources = new ArrayList<>(
                List.of(new SemanticModel(entry.identity(), details, resolved.config(), resolved.unrendered(), named)));
        for (Fields measure : fields.mappings("measures")) {
            if (measure.flag("create_metric", false)) {
                resources.add(metricOf(measure));
            }
        }
        return resources;
    }

    private List<Object> elements(String key, Function<Fields, Map<String, Object>> ownKeys) {
        List<Object> elements = new ArrayList<>();
        for (Fields fields : entry.fields().mappings(key)) {
            Map<String, Object> element = Plain.mapOf(
                    "name",
                    fields.name(),
                    "description",
                    description(fields),
                    "label",
                    fields.text("label"),
                    "expr",
                    expression(fields));
            element.putAll(ownKeys.apply(fields));
            element.put(
                    "config",
                    Plain.mapOf(
                            "meta",
                            Setting.merge(
                                    resolved.config().meta(),
                                    fields.mapping("config").mapping("meta").values())));
            elements.add(element);
        }
        return elements;
    }

    private static Map<String, Object> entity(Fields fields) {
        return Plain.mapOf(
                "type",
                word(fields, "type", List.of("foreign", "natural", "primary", "unique")),
                "role",
                fields.text("role"));
    }

    private static Map<String, Object> dimension(Fields fields) {
        Map<String, Object> parameters = null;
        if (fields.has("type_params")) {
            Fields written = fields.mapping("type_params");
            Fields validity = written.mapping("validity_params");
            parameters = Plain.mapOf(
                    "time_granularity",
                    word(written, "time_granularity", ColumnReader.GRANULARITIES),
                    "validity_params",
                    written.has("validity_params")
                            ? Plain.mapOf(
                                    "is_start",
                                    validity.flag("is_start", false),
                                    "is_end",
                                    validity.flag("is_end", false))
                            : null);
        }
        return Plain.mapOf(
                "type",
                word(fields, "type", List.of("categorical", "time")),
                "is_partition",
                fields.flag("is_partition", false),
                "type_params",
                parameters,
                "metadata",
                null);
    }

    private static Map<String, Object> measure(Fields fields) {
        Fields additive = fields.mapping("non_additive_dimension");
        return Plain.mapOf(
                "agg",
                word(fields, "agg", AGGREGATIONS),
                "create_metric",
                false,
                "agg_params",
                fields.has("agg_params")
                        ? Setting.merge(
                                Plain.mapOf(
                                        "percentile",
                                        null,
                                        "use_discrete_percentile",
                                        false,
                                        "use_approximate_percentile",
                                        false),
                                fields.mapping("agg_params").values())
                        : null,
                "non_additive_dimension",
                fields.has("non_additive_dimension")
                        ? Plain.mapOf(
                                "name",
                                additive.name(),
                                "window_choice",
                                word(additive, "window_choice", AGGREGATIONS),
                                "window_groupings",
                                additive.texts("window_groupings"))
                        : null,
                "agg_time_dimension",
                fields.text("agg_time_dimension"));
    }

    private Metric metricOf(Fields measure) {
        String name = measure.name();
        Fields fields = Fields.of(
                Plain.mapOf(
                        "name", name,
                        "label", measure.text("label", name),
                        "description", measure.text("description", "Metric created from measure " + name),
                        "type", "simple",
                        "type_params",
                                Plain.mapOf(
                                        "measure", name, "expr", Objects.requireNonNullElse(expression(measure), name)),
                        "config",
                                Plain.mapOf(
                                        "enabled",
                                        resolved.config().enabled(),
                                        "meta",
                                        resolved.config().meta())),
                Wording.of(ResourceType.METRIC, name),
                measure.position());
        return MetricReader.read(new Entry(entry.file(), Section.METRICS, fields, fields), workspace);
    }

    private @Nullable String description(Fields fields) {
        return workspace
                .descriptions()
                .optional(fields, entry.packageName(), resolved.config().enabled());
    }

    static @Nullable String expression(Fields fields) {
        return fields.has("expr") ? Values.str(fields.get("expr")) : null;
    }

    /** One of a few words, which the semantic layer accepts in any case. */
    static String word(Fields fields, String key, List<String> choices) {
        String word = fields.requiredText(key).toLowerCase(Locale.ROOT);
        return choices.contains(word) ? word : fields.requiredChoice(key, choices);
    }
}
