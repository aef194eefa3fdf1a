package dev.varve.project.select;

import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.UnitTest;

/** The way back from a resource to the words that select it. */
public final class Listing {
    private Listing() {}

    /** A criterion that matches this resource. */
    public static String selector(Resource resource) {
        String inPackage = resource.type().key() + ":" + resource.packageName() + ".";
        return switch (resource.type()) {
            case SOURCE, EXPOSURE, METRIC, SEMANTIC_MODEL, SAVED_QUERY, FUNCTION -> inPackage + resource.label();
            case UNIT_TEST -> inPackage + ((UnitTest) resource).versionedName();
            case MODEL, SEED, SNAPSHOT, TEST, OPERATION, ANALYSIS, GROUP, DOC, MACRO ->
                String.join(".", resource.fqn());
        };
    }
}
