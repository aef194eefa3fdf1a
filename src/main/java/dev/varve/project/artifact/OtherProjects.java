package dev.varve.project.artifact;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.SourcePosition;
import dev.varve.format.Plain;
import dev.varve.project.config.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads the manifests, written by dbt or Varve, that the var {@value Project#OTHER_PROJECTS_VAR} names. */
public final class OtherProjects {
    private OtherProjects() {}

    /** Every one of them as plain values, by project name, whether or not this project depends on it. */
    public static Map<String, Map<String, Object>> manifests(Project project) {
        Map<String, Map<String, Object>> manifests = new LinkedHashMap<>();
        project.otherProjects().forEach((name, file) -> manifests.put(name, manifest(name, file)));
        return manifests;
    }

    public static Map<String, Object> manifest(String name, Path file) {
        String hint = "Run 'parse' in that project, and give the path of its target/manifest.json in the var "
                + Project.OTHER_PROJECTS_VAR + ".";
        SourcePosition position = SourcePosition.of(file.toString());
        if (!Files.isRegularFile(file)) {
            throw Diagnostic.of(
                            StateErrorCode.STATE_MISSING, "The manifest of the project '" + name + "' does not exist")
                    .at(position)
                    .withHint(hint)
                    .toException();
        }
        Map<String, Object> document = StateFile.MANIFEST.readFile(file);
        if (Plain.map(document.get("metadata")).get("project_name") instanceof String actual && !actual.equals(name)) {
            throw Diagnostic.of(
                            StateErrorCode.STATE_DAMAGED,
                            "This manifest is that of the project '" + actual + "', not of '" + name + "'")
                    .at(position)
                    .withHint(hint)
                    .toException();
        }
        return document;
    }
}
