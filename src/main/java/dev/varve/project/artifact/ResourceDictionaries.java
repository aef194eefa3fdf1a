package dev.varve.project.artifact;

import dev.varve.format.Plain;
import dev.varve.project.manifest.Doc;
import dev.varve.project.manifest.Exposure;
import dev.varve.project.manifest.Freshness;
import dev.varve.project.manifest.Group;
import dev.varve.project.manifest.Macro;
import dev.varve.project.manifest.Metric;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.SavedQuery;
import dev.varve.project.manifest.SemanticModel;
import dev.varve.project.manifest.Source;
import dev.varve.project.manifest.UnitTest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A resource in the shape that dbt's manifest and templates give it. Each dictionary is new, but the maps and lists
 * within it may be the resource's own, so whoever lets a template change them copies them first.
 */
public final class ResourceDictionaries {
    private ResourceDictionaries() {}

    /** A macro's {@code depends_on} is left empty, since only parsing the macro can fill it. */
    public static Map<String, Object> of(Resource resource) {
        return of(resource, null);
    }

    /** With the keys that a node gains by being compiled. */
    public static Map<String, Object> of(Resource resource, @Nullable Compilation compilation) {
        return switch (resource.type()) {
            case MODEL, SEED, SNAPSHOT, TEST, OPERATION, ANALYSIS, FUNCTION ->
                NodeDictionaries.of((Node) resource, compilation);
            case SOURCE -> source((Source) resource);
            case UNIT_TEST -> unitTest((UnitTest) resource);
            case EXPOSURE -> exposure((Exposure) resource);
            case METRIC -> metric((Metric) resource);
            case SEMANTIC_MODEL -> grouped(resource, ((SemanticModel) resource).details());
            case SAVED_QUERY -> savedQuery((SavedQuery) resource);
            case GROUP -> group((Group) resource);
            case DOC -> identified(resource, Map.of("block_contents", ((Doc) resource).contents()));
            case MACRO -> macro((Macro) resource, List.of());
        };
    }

    static Map<String, Object> macro(Macro macro, List<String> calledMacros) {
        Map<String, Object> dictionary = identified(macro, Map.of("macro_sql", macro.sql()));
        dictionary.put("depends_on", Plain.mapOf("macros", calledMacros));
        dictionary.put("description", macro.properties().description());
        dictionary.put("meta", macro.meta());
        dictionary.put("docs", DictionaryParts.docs(macro));
        dictionary.put("patch_path", macro.properties().patchPath());
        dictionary.put("arguments", macro.arguments());
        dictionary.put("created_at", DictionaryParts.createdAt());
        dictionary.put("supported_languages", macro.definition().supportedLanguages());
        return dictionary;
    }

    private static Map<String, Object> source(Source source) {
        Freshness freshness = source.freshness();
        Map<String, Object> dictionary = new LinkedHashMap<>();
        dictionary.put("database", source.location().database());
        dictionary.put("schema", source.location().schema());
        DictionaryParts.putIdentity(dictionary, source);
        dictionary.put("source_name", source.sourceName());
        dictionary.put("source_description", source.parent().description());
        dictionary.put("loader", source.parent().loader());
        dictionary.put("identifier", source.location().identifier());
        dictionary.put("quoting", DictionaryParts.quoting(source.quoting()));
        dictionary.put("loaded_at_field", source.loadedAtField());
        dictionary.put("loaded_at_query", source.loadedAtQuery());
        dictionary.put("freshness", freshness == null ? null : freshness.toPlain());
        dictionary.put("external", source.external());
        dictionary.put("description", source.properties().description());
        dictionary.put("columns", DictionaryParts.columns(source.properties().columns()));
        dictionary.put("meta", source.meta());
        dictionary.put("source_meta", source.parent().meta());
        dictionary.put("tags", source.tags());
        dictionary.put("config", source.config().values());
        dictionary.put("patch_path", source.properties().patchPath());
        dictionary.put("unrendered_config", source.unrenderedConfig());
        dictionary.put("relation_name", source.location().relationName());
        dictionary.put("created_at", DictionaryParts.createdAt());
        dictionary.put("unrendered_database", source.parent().unrenderedDatabase());
        dictionary.put("unrendered_schema", source.parent().unrenderedSchema());
        dictionary.put("doc_blocks", source.properties().docBlocks());
        return dictionary;
    }

    private static Map<String, Object> unitTest(UnitTest test) {
        List<Object> given = new ArrayList<>();
        for (UnitTest.Given input : test.given()) {
            Map<String, Object> entry = Plain.mapOf("input", input.input());
            entry.putAll(fixture(input.fixture()));
            given.add(entry);
        }
        Map<String, Object> dictionary =
                Plain.mapOf("model", test.model(), "given", given, "expect", fixture(test.expect()));
        DictionaryParts.putIdentity(dictionary, test);
        dictionary.put("description", test.description());
        dictionary.put("overrides", overrides(test.overrides()));
        dictionary.put("depends_on", DictionaryParts.dependsOn(test.dependsOn()));
        dictionary.put("config", test.config().values());
        dictionary.put("checksum", null);
        dictionary.put("schema", test.schema());
        dictionary.put("created_at", DictionaryParts.createdAt());
        dictionary.put("versions", test.versions());
        dictionary.put("version", DictionaryParts.version(test.version()));
        return dictionary;
    }

    private static Map<String, Object> fixture(UnitTest.Fixture fixture) {
        Object rows = fixture.sql() != null ? fixture.sql() : fixture.rows();
        return Plain.mapOf("rows", rows, "format", fixture.format(), "fixture", fixture.file());
    }

    private static @Nullable Map<String, Object> overrides(UnitTest.@Nullable Overrides overrides) {
        return overrides == null
                ? null
                : Plain.mapOf("macros", overrides.macros(), "vars", overrides.vars(), "env_vars", overrides.envVars());
    }

    private static Map<String, Object> exposure(Exposure exposure) {
        return withInputs(exposure, configured(exposure, exposure.details()));
    }

    private static Map<String, Object> metric(Metric metric) {
        return withInputs(metric, grouped(metric, metric.details()));
    }

    private static Map<String, Object> savedQuery(SavedQuery query) {
        Map<String, Object> dictionary = grouped(query, query.details());
        dictionary.put("tags", query.tags());
        return dictionary;
    }

    private static Map<String, Object> group(Group group) {
        Map<String, Object> details = Plain.mapOf("owner", group.owner(), "description", group.description());
        details.put("config", group.config().values());
        return identified(group, details);
    }

    private static Map<String, Object> withInputs(Resource resource, Map<String, Object> dictionary) {
        dictionary.put("meta", resource.meta());
        dictionary.put("tags", resource.tags());
        dictionary.put("sources", DictionaryParts.sources(resource.dependsOn()));
        dictionary.put("metrics", resource.dependsOn().metrics());
        return dictionary;
    }

    private static Map<String, Object> grouped(Resource resource, Map<String, Object> details) {
        Map<String, Object> dictionary = configured(resource, details);
        dictionary.put("group", resource.group());
        return dictionary;
    }

    private static Map<String, Object> configured(Resource resource, Map<String, Object> details) {
        Map<String, Object> dictionary = identified(resource, details);
        dictionary.put("config", resource.config().values());
        dictionary.put("unrendered_config", resource.unrenderedConfig());
        dictionary.put("depends_on", DictionaryParts.dependsOn(resource.dependsOn()));
        dictionary.put("refs", DictionaryParts.refs(resource.dependsOn()));
        dictionary.put("created_at", DictionaryParts.createdAt());
        return dictionary;
    }

    private static Map<String, Object> identified(Resource resource, Map<String, Object> details) {
        Map<String, Object> dictionary = new LinkedHashMap<>();
        DictionaryParts.putIdentity(dictionary, resource);
        dictionary.putAll(details);
        return dictionary;
    }
}
