package dev.varve.project.parse;

import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.ResourceType;
import dev.varve.project.manifest.Source;

/** How messages name resources. */
final class Wording {
    private Wording() {}

    /** Such as {@code model 'orders.v2'}, for the middle of a sentence. */
    static String of(Resource resource) {
        if (resource instanceof Model model && model.version() != null) {
            return of(resource.type(), model.name() + ".v" + model.version());
        }
        return of(
                resource.type(),
                resource instanceof Source source ? source.sourceName() + "." + source.name() : resource.name());
    }

    static String of(ResourceType type, String name) {
        return type.label() + " '" + name + "'";
    }

    /** The same for the start of a sentence. */
    static String the(Resource resource) {
        return "The " + of(resource);
    }
}
