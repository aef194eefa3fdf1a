package dev.varve.project.artifact;

import dev.varve.project.manifest.ResourceType;
import java.util.Locale;

/** The keys of manifest.json that hold resources by unique id. */
public enum ManifestSection {
    NODES,
    SOURCES,
    MACROS,
    DOCS,
    EXPOSURES,
    METRICS,
    GROUPS,
    SAVED_QUERIES,
    SEMANTIC_MODELS,
    UNIT_TESTS,
    FUNCTIONS;

    public static ManifestSection holding(ResourceType type) {
        return switch (type) {
            case MODEL, SEED, SNAPSHOT, TEST, OPERATION, ANALYSIS -> NODES;
            case FUNCTION -> FUNCTIONS;
            case SOURCE -> SOURCES;
            case MACRO -> MACROS;
            case DOC -> DOCS;
            case EXPOSURE -> EXPOSURES;
            case METRIC -> METRICS;
            case GROUP -> GROUPS;
            case SAVED_QUERY -> SAVED_QUERIES;
            case SEMANTIC_MODEL -> SEMANTIC_MODELS;
            case UNIT_TEST -> UNIT_TESTS;
        };
    }

    private final String key = name().toLowerCase(Locale.ROOT);

    public String key() {
        return key;
    }
}
