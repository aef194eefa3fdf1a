package dev.varve.project.parse;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.format.Plain;
import dev.varve.project.artifact.OtherProjects;
import dev.varve.project.config.Fields;
import dev.varve.project.config.Project;
import dev.varve.project.config.ProjectErrorCode;
import dev.varve.project.config.TextFiles;
import dev.varve.project.manifest.Checksum;
import dev.varve.project.manifest.Code;
import dev.varve.project.manifest.Dependencies;
import dev.varve.project.manifest.Identity;
import dev.varve.project.manifest.Location;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.NodeConfig;
import dev.varve.project.manifest.NodeCore;
import dev.varve.project.manifest.Properties;
import dev.varve.project.manifest.Quoting;
import dev.varve.project.manifest.ResourceType;
import dev.varve.project.manifest.Version;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The models of the projects that dependencies.yml lists, as their manifests describe them. */
final class ExternalModels {
    private static final String FILE_NAME = "dependencies.yml";

    private ExternalModels() {}

    /** All of them, so that a ref to one that is not public can be told from a ref to nothing. */
    static List<Model> read(Workspace workspace) {
        Project project = workspace.project();
        Path file = project.root().root().resolve(FILE_NAME);
        List<Model> models = new ArrayList<>();
        if (!Files.isRegularFile(file)) {
            return models;
        }
        Set<String> names = new HashSet<>(project.packages().keySet());
        for (Fields entry :
                new Fields(TextFiles.readYaml(file, FILE_NAME, workspace.warnings()), FILE_NAME).mappings("projects")) {
            String name = entry.named("project").name();
            Path manifest = project.otherProjects().get(name);
            if (!names.add(name)) {
                throw ProjectErrorCode.DUPLICATE_NAME.error(
                        entry.position(),
                        "There is already a project or a package called '" + name + "'",
                        "Depend on it once, either as a package or as a project.");
            }
            if (manifest == null) {
                throw ProjectErrorCode.INVALID_SETTING.error(
                        entry.position(),
                        "The var " + Project.OTHER_PROJECTS_VAR + " does not say where the manifest of the project '"
                                + name + "' is",
                        "Set it as in '" + Project.OTHER_PROJECTS_VAR + ": {" + name + ": ../" + name
                                + "/target/manifest.json}'.");
            }
            models.addAll(modelsOf(name, manifest, workspace));
        }
        return models;
    }

    private static List<Model> modelsOf(String projectName, Path manifest, Workspace workspace) {
        ConfigSchema schema = new ConfigSchema(ResourceType.MODEL);
        List<Model> models = new ArrayList<>();
        Plain.map(OtherProjects.manifest(projectName, manifest).get("nodes")).forEach((id, node) -> {
            if (id.startsWith("model." + projectName + ".")) {
                Fields fields = Fields.of(Plain.map(node), id, SourcePosition.of(manifest.toString()));
                Identity identity =
                        new Identity(id, fields.name(), projectName, "", "", fields.texts("fqn"), fields.position());
                models.add(model(identity, fields, schema, workspace.locator()));
            }
        });
        return models;
    }

    private static Model model(Identity identity, Fields node, ConfigSchema schema, Locator locator) {
        Location location = locator.relation(
                node.text("database"), node.requiredText("schema"), node.requiredText("alias"), Quoting.UNSET);
        Map<String, Object> place = Plain.mapOf(
                "alias", location.identifier(), "schema", location.schema(), "database", location.database());
        Map<String, Object> settings = Setting.merge(
                place,
                Plain.mapOf(
                        "access",
                        node.get("access"),
                        "event_time",
                        node.mapping("config").get("event_time")));
        NodeConfig config =
                new NodeConfig(schema.resolve(List.of(Fields.of(settings, node.subject(), node.position()))));
        NodeCore core = new NodeCore(
                identity,
                new Code("", "sql", Checksum.of(identity.uniqueId()), node.position()),
                config,
                place,
                List.of(),
                location,
                new Properties(node.text("description", ""), Map.of(), List.of(), null, null),
                Dependencies.NONE);
        Model.Versioning versioning = new Model.Versioning(
                version(node, "version"), version(node, "latest_version"), Versions.deprecationDate(node), null);
        return new Model(core, Contracts.declared(config), List.of(), versioning, List.of(), null);
    }

    private static @Nullable Version version(Fields node, String key) {
        return node.has(key) ? new Version(node.required(key)) : null;
    }
}
