package dev.varve.project.parse;

import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.ResourceType;

/** How messages name resources. */
final class Wording {
    private Wording() {}

    /** Such as {@code model 'orders.v2'}, for the middle of a sentence. */
    static String of(Resource resource) {
        return of(resource.type(), resource.label());
    }

    static String of(ResourceType type, String name) {
        return type.label() + " '" + name + "'";
    }

    /** The same for the start of a sentence. */
    static String the(Resource resource) {
        return "The " + of(resource);
    }
}
