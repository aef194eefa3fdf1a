package dev.varve.project.parse;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.diagnostic.VarveException;
import dev.varve.project.config.ProjectErrorCode;
import dev.varve.project.manifest.DataTest;
import dev.varve.project.manifest.Location;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Resource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Refuses two resources with one name, and two nodes that would build one relation. */
final class Uniqueness {
    private Uniqueness() {}

    static void checkNames(List<Resource> enabled, Workspace workspace) {
        Map<String, Resource> byId = new HashMap<>();
        Map<String, Resource> byRefName = new HashMap<>();
        for (Resource resource : enabled) {
            Resource earlier = byId.put(resource.uniqueId(), resource);
            if (earlier != null) {
                throw duplicate(earlier, resource);
            }
            if (resource instanceof Node
                    && resource.name().contains(" ")
                    && workspace.flag("require_resource_names_without_spaces", true)) {
                throw ProjectErrorCode.INVALID_NAME.error(
                        resource.position(),
                        Wording.the(resource) + " has a space in its name",
                        "Use underscores instead.");
            }
            earlier = resource.type().isReferable()
                    ? byRefName.put(resource.packageName() + "." + resource.name(), resource)
                    : null;
            if (earlier != null && !(isVersioned(earlier) && isVersioned(resource))) {
                VarveException clash = duplicate(earlier, resource);
                if (isVersioned(earlier)
                        || isVersioned(resource)
                        || workspace.flag("require_unique_project_resource_names", false)) {
                    throw clash;
                }
                workspace.warnings().add("DuplicateNameDistinctNodeTypesDeprecation", clash.diagnostic());
            }
        }
    }

    private static boolean isVersioned(Resource resource) {
        return resource instanceof Model model && model.version() != null;
    }

    static void checkRelations(List<Node> nodes) {
        Map<String, Node> builders = new HashMap<>();
        for (Node node : nodes) {
            claim(node.location(), node, builders);
            if (node instanceof Model model && model.versioning().pointer() != null) {
                claim(model.versioning().pointer(), node, builders);
            }
        }
    }

    private static void claim(Location location, Node node, Map<String, Node> builders) {
        Node earlier = location.relationName() == null ? null : builders.put(location.relationName(), node);
        if (earlier != null) {
            throw ProjectErrorCode.DUPLICATE_RELATION.error(
                    node.position(),
                    "Both " + earlier.uniqueId() + " (" + earlier.position() + ") and " + node.uniqueId()
                            + " would build " + location.relationName(),
                    "Give one of them another alias or schema.");
        }
    }

    static VarveException duplicate(Resource earlier, Resource later) {
        String hint = later instanceof DataTest test && test.generic() != null
                ? "Remove one, or give each its own 'name'."
                : later instanceof Node ? "Rename or disable one of them." : "Rename or remove one of them.";
        return ProjectErrorCode.DUPLICATE_NAME.error(
                later.position(),
                Wording.the(later) + " in " + later.position().file() + " has the same name as the "
                        + earlier.type().label() + " at " + earlier.position(),
                hint);
    }

    static VarveException describedTwice(Entry entry, SourcePosition earlier) {
        return ProjectErrorCode.DUPLICATE_PROPERTIES.error(
                entry.fields().position(),
                "The " + entry.fields().subject() + " already has properties at " + earlier,
                "Merge the two entries into one.");
    }
}
