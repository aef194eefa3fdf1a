package dev.varve.project.artifact;

import dev.varve.format.Plain;
import dev.varve.project.manifest.ColumnInfo;
import dev.varve.project.manifest.Constraint;
import dev.varve.project.manifest.Dependencies;
import dev.varve.project.manifest.Quoting;
import dev.varve.project.manifest.Ref;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.SourceRef;
import dev.varve.project.manifest.Version;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The pieces that the dictionaries of several kinds of resource share. */
final class DictionaryParts {
    private DictionaryParts() {}

    static void putIdentity(Map<String, Object> dictionary, Resource resource) {
        dictionary.put("name", resource.name());
        dictionary.put("resource_type", resource.type().key());
        dictionary.put("package_name", resource.packageName());
        dictionary.put("path", resource.path());
        dictionary.put("original_file_path", resource.originalFilePath());
        dictionary.put("unique_id", resource.uniqueId());
        if (!resource.fqn().isEmpty()) {
            dictionary.put("fqn", resource.fqn());
        }
    }

    /** dbt stamps each resource as it parses it. Here every invocation counts as having parsed them all. */
    static double createdAt() {
        return System.currentTimeMillis() / 1000.0;
    }

    static Map<String, Object> docs(Resource resource) {
        Map<String, Object> docs = resource.config().map("docs");
        return Plain.mapOf("show", docs.getOrDefault("show", true), "node_color", docs.get("node_color"));
    }

    static Map<String, Object> dependsOn(Dependencies dependencies) {
        return Plain.mapOf("macros", dependencies.macros(), "nodes", dependencies.nodes());
    }

    static List<Object> refs(Dependencies dependencies) {
        List<Object> refs = new ArrayList<>();
        for (Ref ref : dependencies.refs()) {
            refs.add(Plain.mapOf("name", ref.name(), "package", ref.packageName(), "version", version(ref.version())));
        }
        return refs;
    }

    static List<Object> sources(Dependencies dependencies) {
        List<Object> sources = new ArrayList<>();
        for (SourceRef source : dependencies.sources()) {
            sources.add(List.of(source.sourceName(), source.tableName()));
        }
        return sources;
    }

    static @Nullable Object version(@Nullable Version version) {
        return version == null ? null : version.value();
    }

    static Map<String, Object> quoting(Quoting quoting) {
        Map<String, Object> choices = Plain.mapOf("database", quoting.database(), "schema", quoting.schema());
        choices.put("identifier", quoting.identifier());
        choices.put("column", quoting.column());
        return choices;
    }

    static Map<String, Object> columns(Map<String, ColumnInfo> columns) {
        Map<String, Object> dictionaries = new LinkedHashMap<>();
        for (Map.Entry<String, ColumnInfo> entry : columns.entrySet()) {
            dictionaries.put(entry.getKey(), column(entry.getValue()));
        }
        return dictionaries;
    }

    private static Map<String, Object> column(ColumnInfo column) {
        List<Object> constraints = new ArrayList<>();
        for (Constraint constraint : column.constraints()) {
            constraints.add(constraint(constraint));
        }
        Map<String, Object> dictionary = new LinkedHashMap<>();
        dictionary.put("name", column.name());
        dictionary.put("description", column.description());
        dictionary.put("meta", column.meta());
        dictionary.put("data_type", column.dataType());
        dictionary.put("constraints", constraints);
        dictionary.put("quote", column.quote());
        dictionary.put("config", column.config());
        dictionary.put("tags", column.tags());
        dictionary.put("granularity", column.granularity());
        dictionary.put("doc_blocks", column.docBlocks());
        dictionary.putAll(column.extra());
        return dictionary;
    }

    static Map<String, Object> constraint(Constraint constraint) {
        Map<String, Object> dictionary = new LinkedHashMap<>();
        dictionary.put("type", constraint.kind().key());
        dictionary.put("name", constraint.name());
        dictionary.put("expression", constraint.expression());
        dictionary.put("warn_unenforced", constraint.warnUnenforced());
        dictionary.put("warn_unsupported", constraint.warnUnsupported());
        dictionary.put("to", constraint.to());
        dictionary.put("to_columns", constraint.toColumns());
        return dictionary;
    }
}
