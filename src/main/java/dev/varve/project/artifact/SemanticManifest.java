package dev.varve.project.artifact;

import dev.varve.format.Json;
import dev.varve.format.Plain;
import dev.varve.project.manifest.ColumnInfo;
import dev.varve.project.manifest.Manifest;
import dev.varve.project.manifest.Metric;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.SavedQuery;
import dev.varve.project.manifest.SemanticModel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes semantic_manifest.json, from which MetricFlow and the semantic layer's clients read the metrics. */
public final class SemanticManifest {
    /** A model of this name is a time spine by days without saying so. */
    private static final String LEGACY_TIME_SPINE = "metricflow_time_spine";

    private SemanticManifest() {}

    public static void write(Path folder, Manifest manifest, Masking masking) {
        List<Object> models = new ArrayList<>();
        for (SemanticModel model : manifest.all(SemanticModel.class)) {
            Map<String, Object> entry = entry(model, model.details(), "config", Map.of("meta", model.meta()));
            entry.remove("model");
            models.add(masking.apply(entry));
        }
        List<Object> metrics = new ArrayList<>();
        for (Metric metric : manifest.all(Metric.class)) {
            metrics.add(masking.apply(entry(metric, metric.details(), "config", Map.of("meta", metric.meta()))));
        }
        List<Object> queries = new ArrayList<>();
        for (SavedQuery query : manifest.all(SavedQuery.class)) {
            Map<String, Object> entry = entry(query, query.details(), "tags", query.tags());
            entry.put("exports", exports(query));
            queries.add(masking.apply(entry));
        }
        Map<String, Object> document = Plain.mapOf("semantic_models", models, "metrics", metrics);
        document.put("project_configuration", configuration(models.isEmpty() ? List.of() : manifest.all(Model.class)));
        document.put("saved_queries", queries);
        Json.write(folder.resolve("semantic_manifest.json"), document);
    }

    private static Map<String, Object> entry(Resource resource, Map<String, Object> details, String key, Object value) {
        Map<String, Object> entry = Plain.mapOf("name", resource.name(), key, value);
        entry.putAll(details);
        return entry;
    }

    private static List<Object> exports(SavedQuery query) {
        List<Object> exports = new ArrayList<>();
        for (Object item : Plain.list(query.details().get("exports"))) {
            Map<String, Object> config = Plain.map(Plain.map(item).get("config"));
            Map<String, Object> place = Plain.mapOf("export_as", config.get("export_as"), "alias", config.get("alias"));
            place.put("schema_name", config.get("schema_name"));
            exports.add(Plain.mapOf("name", Plain.map(item).get("name"), "config", place));
        }
        return exports;
    }

    private static Map<String, Object> configuration(List<Model> models) {
        List<Object> spines = new ArrayList<>();
        List<Object> legacySpines = new ArrayList<>();
        for (Model model : models) {
            if (model.timeSpine() != null) {
                spines.add(timeSpine(model, model.timeSpine()));
            }
            if (model.name().equals(LEGACY_TIME_SPINE)) {
                legacySpines.add(
                        Plain.mapOf("location", model.relationName(), "column_name", "date_day", "grain", "day"));
            }
        }
        Map<String, Object> configuration = Plain.mapOf("time_spine_table_configurations", legacySpines);
        configuration.put("metadata", null);
        configuration.put(
                "dsi_package_version", Plain.mapOf("major_version", "0", "minor_version", "9", "patch_version", "2"));
        configuration.put("time_spines", spines);
        return configuration;
    }

    private static Map<String, Object> timeSpine(Model model, Map<String, Object> spine) {
        Map<String, Object> relation = Plain.mapOf("alias", model.alias(), "schema_name", model.schema());
        relation.put("database", model.database());
        relation.put("relation_name", model.relationName());
        Object name = spine.get("standard_granularity_column");
        ColumnInfo column = model.columns().get(String.valueOf(name));
        Map<String, Object> entry = Plain.mapOf("node_relation", relation);
        entry.put(
                "primary_column",
                Plain.mapOf("name", name, "time_granularity", column == null ? null : column.granularity()));
        entry.put("custom_granularities", Plain.list(spine.get("custom_granularities")));
        return entry;
    }
}
