package dev.varve.project.parse;

import dev.varve.project.manifest.ResourceType;
import java.util.List;
import java.util.Set;

/** A top-level key of a properties file. */
enum Section {
    MODELS("models", ResourceType.MODEL),
    SEEDS("seeds", ResourceType.SEED),
    SNAPSHOTS("snapshots", ResourceType.SNAPSHOT),
    ANALYSES("analyses", ResourceType.ANALYSIS),
    FUNCTIONS("functions", ResourceType.FUNCTION),
    DATA_TESTS("data_tests", ResourceType.TEST),
    SOURCES("sources", ResourceType.SOURCE),
    MACROS("macros", ResourceType.MACRO),
    UNIT_TESTS("unit_tests", ResourceType.UNIT_TEST),
    EXPOSURES("exposures", ResourceType.EXPOSURE),
    GROUPS("groups", ResourceType.GROUP),
    METRICS("metrics", ResourceType.METRIC),
    SEMANTIC_MODELS("semantic_models", ResourceType.SEMANTIC_MODEL),
    SAVED_QUERIES("saved_queries", ResourceType.SAVED_QUERY);

    /** The keys that lead to something with a description or tests of its own. */
    private static final Set<String> DESCRIBED =
            Set.of("columns", "tables", "versions", "arguments", "dimensions", "measures", "entities");

    private final String key;
    private final ResourceType type;

    Section(String key, ResourceType type) {
        this.key = key;
        this.type = type;
    }

    String key() {
        return key;
    }

    ResourceType type() {
        return type;
    }

    /** Whether a value within an entry is a template for later, when docs blocks or the warehouse are at hand. */
    boolean defers(List<String> parents, String name) {
        return switch (name) {
            case "description", "tests", "data_tests" -> DESCRIBED.containsAll(parents);
            case "pre-hook", "post-hook", "pre_hook", "post_hook" -> parents.contains("config");
            case "loaded_at_query" -> this == SOURCES;
            case "filter" -> this == METRICS;
            case "where" -> this == SAVED_QUERIES;
            default -> false;
        };
    }
}
