package dev.varve.project.parse;

import dev.varve.format.Plain;
import dev.varve.project.config.Fields;
import dev.varve.project.manifest.Dependencies;
import dev.varve.project.manifest.Exposure;
import dev.varve.project.manifest.Group;
import dev.varve.project.manifest.Identity;
import dev.varve.project.manifest.NodeConfig;
import dev.varve.project.manifest.ResourceType;
import java.util.List;
import java.util.Map;

/** Builds groups and exposures, the two kinds of resource that have an owner. */
final class OwnedResources {
    private static final List<String> EXPOSURE_KEYS = List.of(
            "name", "type", "owner", "description", "label", "maturity", "url", "depends_on", "config", "meta", "tags");

    private OwnedResources() {}

    static Group group(Entry entry, Workspace workspace) {
        Fields fields = entry.fields().only(List.of("name", "owner", "description", "config"));
        Identity identity = entry.file().identity(ResourceType.GROUP, entry.name(), List.of(), fields.position());
        return new Group(
                identity,
                owner(fields),
                fields.text("description"),
                workspace
                        .configs()
                        .resolve(ResourceType.GROUP, identity, entry.configLayers())
                        .config());
    }

    static Exposure exposure(Entry entry, Workspace workspace) {
        Fields fields = entry.fields().only(EXPOSURE_KEYS);
        Configs.Resolved resolved =
                workspace.configs().resolve(ResourceType.EXPOSURE, entry.identity(), entry.configLayers());
        NodeConfig config = resolved.config()
                .with("tags", entry.sortedTags(resolved.config()))
                .with(
                        "meta",
                        Setting.merge(
                                fields.mapping("meta").values(),
                                resolved.config().meta()));
        Map<String, Object> details = Plain.mapOf(
                "type",
                        fields.requiredChoice(
                                "type", List.of("dashboard", "notebook", "analysis", "ml", "application")),
                "owner", owner(fields),
                "description",
                        workspace
                                .descriptions()
                                .of(fields, entry.packageName(), config.enabled())
                                .text(),
                "label", fields.text("label"),
                "maturity", fields.choice("maturity", List.of("low", "medium", "high")),
                "url", fields.text("url"));
        Dependencies named = workspace
                .scopes()
                .references(fields.texts("depends_on"), entry.packageName(), fields.position("depends_on"));
        return new Exposure(entry.identity(), details, config, resolved.unrendered(), named);
    }

    private static Map<String, Object> owner(Fields fields) {
        Fields owner = fields.mapping("owner");
        if (!owner.has("name") && !owner.has("email")) {
            throw fields.invalid("owner", "needs a name or an email", "Add 'owner: {name: …}'.");
        }
        return Setting.merge(Plain.mapOf("email", null, "name", null), owner.values());
    }
}
