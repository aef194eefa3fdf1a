package dev.varve.project.select;

import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.Source;
import dev.varve.project.manifest.UnitTest;

/** The way back from a resource to the words that select it. */
public final class Listing {
    private Listing() {}

    /** A criterion that matches this resource. */
    public static String selector(Resource resource) {
        String inPackage = resource.type().key() + ":" + resource.packageName() + ".";
        return switch (resource.type()) {
            case SOURCE, EXPOSURE, METRIC, SEMANTIC_MODEL, SAVED_QUERY, FUNCTION -> inPackage + name(resource);
            case UNIT_TEST -> inPackage + versionedName(resource);
            case MODEL, SEED, SNAPSHOT, TEST, OPERATION, ANALYSIS, GROUP, DOC, MACRO ->
                String.join(".", resource.fqn());
        };
    }

    /** Its short name, with a table's source or a model's version. */
    public static String name(Resource resource) {
        if (resource instanceof Source source) {
            return source.sourceName() + "." + source.name();
        }
        return resource instanceof Model model && model.version() != null
                ? model.name() + ".v" + model.version()
                : resource.name();
    }

    /** Tells apart the copies of a unit test that the versions of its model have. */
    static String versionedName(Resource resource) {
        return resource instanceof UnitTest test && test.version() != null
                ? test.name() + "_v" + test.version()
                : resource.name();
    }
}
