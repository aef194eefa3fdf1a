package dev.varve.engine.select;

import static dev.varve.engine.invocation.Flag.Kind.LIST;
import static dev.varve.engine.invocation.Flag.Kind.TEXT;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.engine.context.LoadedProject;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.Flags;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.invocation.NodeFlags;
import dev.varve.engine.task.Task;
import dev.varve.format.Json;
import dev.varve.format.Plain;
import dev.varve.project.artifact.ResourceDictionaries;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.ResourceType;
import dev.varve.project.select.Listing;
import dev.varve.project.select.SelectionErrorCode;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;

/** {@code ls}: prints the selected resources, one a line. */
public final class ListTask implements Task {
    public static final Flag MODELS =
            Flag.of(LIST, "models", "Like --select, for models alone.").spelled("-m", "--model");
    public static final Flag OUTPUT = Flag.of(TEXT, "output", "What to print for each resource.")
            .oneOf("selector", "name", "path", "json")
            .orElse("selector");
    public static final Flag OUTPUT_KEYS =
            Flag.of(LIST, "output-keys", "The keys of --output json. A dot goes one level in: config.materialized.");

    private static final Set<String> USUAL_KEYS = Set.of(
            "name",
            "resource_type",
            "package_name",
            "original_file_path",
            "unique_id",
            "alias",
            "source_name",
            "config",
            "tags",
            "depends_on");

    @Override
    public boolean run(Invocation given) {
        Invocation invocation = given.withFlags(withModelsAsSelection(given.flags()));
        ProjectSelection selection = ProjectSelection.of(invocation, LoadedProject.load(invocation));
        Set<ResourceType> possible = EnumSet.complementOf(EnumSet.of(ResourceType.OPERATION));
        Set<ResourceType> usual = EnumSet.complementOf(EnumSet.of(ResourceType.OPERATION, ResourceType.ANALYSIS));
        SortedSet<String> ids = selection.list(usual, possible);
        selection.writeManifest(Map.of());
        if (ids.isEmpty()) {
            invocation.events().warn("NoNodesSelected", "Nothing is selected.");
        }
        for (String id : ids) {
            invocation.events().print(line(selection.graph().manifest().get(id), invocation.flags()));
        }
        return true;
    }

    private static Flags withModelsAsSelection(Flags flags) {
        List<String> models = flags.list(MODELS);
        if (models.isEmpty()) {
            return flags;
        }
        if (!flags.list(NodeFlags.SELECT).isEmpty()
                || !flags.list(NodeFlags.RESOURCE_TYPES).isEmpty()) {
            throw Diagnostic.of(
                            SelectionErrorCode.SELECTION_INVALID,
                            "--models cannot be combined with --select or --resource-type.")
                    .withHint("It is short for --select with --resource-type model.")
                    .toException();
        }
        return flags.with(Map.of(NodeFlags.SELECT.key(), models, NodeFlags.RESOURCE_TYPES.key(), List.of("model")));
    }

    private static String line(Resource resource, Flags flags) {
        return switch (flags.requiredText(OUTPUT)) {
            case "name" -> resource.label();
            case "path" -> resource.originalFilePath();
            case "json" -> Json.text(fields(ResourceDictionaries.of(resource), flags.list(OUTPUT_KEYS)));
            default -> Listing.selector(resource);
        };
    }

    private static Map<String, Object> fields(Map<String, Object> dictionary, List<String> keyArguments) {
        if (keyArguments.isEmpty()) {
            dictionary.keySet().retainAll(USUAL_KEYS);
            return dictionary;
        }
        Map<String, Object> fields = new LinkedHashMap<>();
        for (String key : String.join(" ", keyArguments).split("\\s+")) {
            Object value = dictionary;
            for (String step : key.split("\\.")) {
                value = Plain.map(value).get(step);
            }
            if (value != null || dictionary.containsKey(key)) {
                fields.put(key, value);
            }
        }
        return fields;
    }
}
