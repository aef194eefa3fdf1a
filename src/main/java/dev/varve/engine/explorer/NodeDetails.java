package dev.varve.engine.explorer;

import dev.varve.format.Plain;
import dev.varve.project.artifact.Compilation;
import dev.varve.project.manifest.ColumnInfo;
import dev.varve.project.manifest.Exposure;
import dev.varve.project.manifest.Metric;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Properties;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.SavedQuery;
import dev.varve.project.manifest.SemanticModel;
import dev.varve.project.manifest.Source;
import dev.varve.project.manifest.UnitTest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a resource's page says of it. Nothing here comes from a table's rows, a seed's or a unit test's.
 *
 * @param stored its entry in catalog.json, which is empty if it has none
 */
record NodeDetails(
        Resource resource,
        Map<String, Object> stored,
        @Nullable Compilation compilation) {
    String title() {
        if (resource instanceof Source source) {
            return source.label();
        }
        return resource instanceof Model model && model.version() != null
                ? model.name() + " v" + model.version()
                : resource.name();
    }

    String description() {
        if (resource instanceof UnitTest test) {
            return test.description();
        }
        if (resource instanceof Source source && properties().description().isEmpty()) {
            return source.parent().description();
        }
        return Objects.toString(declared().get("description"), properties().description());
    }

    /** The warehouse's in their order, and then those that are only declared. */
    List<Map<String, Object>> columns() {
        Map<String, ColumnInfo> declared = new LinkedHashMap<>();
        properties().columns().values().forEach(column -> declared.put(key(column.name()), column));
        List<Map<String, Object>> columns = new ArrayList<>();
        Plain.map(stored.get("columns")).forEach((name, entry) -> {
            Map<String, Object> found = Plain.map(entry);
            ColumnInfo own = declared.remove(key(name));
            String written = own == null ? "" : own.description();
            columns.add(column(name, found.get("type"), written.isEmpty() ? found.get("comment") : written));
        });
        declared.values().forEach(own -> columns.add(column(own.name(), own.dataType(), own.description())));
        return columns;
    }

    /** Pairs of a label and a text. */
    List<List<String>> facts() {
        Map<String, @Nullable Object> facts = new LinkedHashMap<>();
        if (resource instanceof Node node) {
            facts.put("Relation", node.relationName());
            facts.put("Materialized", node.config().materialized());
        } else if (resource instanceof Source source) {
            facts.put("Relation", source.location().relationName());
            facts.put("Loader", source.parent().loader());
        }
        if (resource instanceof Model model) {
            facts.put("Access", model.access().name().toLowerCase(Locale.ROOT));
        }
        Map<String, Object> owner = Plain.map(declared().get("owner"));
        facts.put("Kind", declared().get("type"));
        facts.put("Owner", owner.get("name") != null ? owner.get("name") : owner.get("email"));
        facts.put("Address", declared().get("url"));
        facts.put("Group", resource.group());
        facts.put("Tags", String.join(", ", resource.tags()));
        facts.put("Package", resource.packageName());
        facts.put("File", resource.originalFilePath());
        List<List<String>> pairs = new ArrayList<>();
        facts.forEach((label, value) -> {
            if (value != null && !value.toString().isEmpty()) {
                pairs.add(List.of(label, value.toString()));
            }
        });
        return pairs;
    }

    String code() {
        return resource instanceof Node node ? node.rawCode() : "";
    }

    String compiledCode() {
        return compilation == null ? "" : compilation.code();
    }

    private Properties properties() {
        if (resource instanceof Node node) {
            return node.properties();
        }
        return resource instanceof Source source ? source.properties() : Properties.NONE;
    }

    private Map<String, Object> declared() {
        if (resource instanceof Exposure exposure) {
            return exposure.details();
        }
        if (resource instanceof Metric metric) {
            return metric.details();
        }
        if (resource instanceof SemanticModel model) {
            return model.details();
        }
        return resource instanceof SavedQuery query ? query.details() : Map.of();
    }

    private static Map<String, Object> column(String name, @Nullable Object type, @Nullable Object description) {
        return Plain.mapOf(
                "name", name, "type", Objects.toString(type, ""), "description", Objects.toString(description, ""));
    }

    private static String key(String column) {
        return column.replaceAll("^[\"`]|[\"`]$", "").toLowerCase(Locale.ROOT);
    }
}
