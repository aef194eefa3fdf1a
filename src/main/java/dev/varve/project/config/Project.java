package dev.varve.project.config;

import dev.varve.format.Plain;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The settings of the root project and its installed packages, with the chosen target. */
public final class Project {
    /** The var that maps the names of other projects to their manifests. */
    public static final String OTHER_PROJECTS_VAR = "varve__projects";

    private final Profile profile;
    private final Map<String, Path> otherProjects;
    private final Map<String, Object> target;
    private final ProjectSettings root;
    private final Map<String, ProjectSettings> packages = new LinkedHashMap<>();
    private final Map<String, Map<String, Object>> vars = new HashMap<>();

    public Project(
            Profile profile,
            Map<String, Object> target,
            ProjectSettings root,
            List<ProjectSettings> installed,
            Map<String, Object> commandLineVars,
            Map<String, Path> otherProjects) {
        this.otherProjects = otherProjects;
        this.profile = profile;
        this.target = target;
        this.root = root;
        packages.put(root.name(), root);
        for (ProjectSettings settings : installed) {
            packages.put(settings.name(), settings);
        }
        for (ProjectSettings settings : packages.values()) {
            Map<String, Object> visible = new LinkedHashMap<>();
            addVars(settings, settings.name(), visible);
            addVars(root, settings.name(), visible);
            visible.putAll(commandLineVars);
            vars.put(settings.name(), Collections.unmodifiableMap(visible));
        }
    }

    private static void addVars(ProjectSettings declaring, String packageName, Map<String, Object> visible) {
        visible.putAll(declaring.vars());
        visible.putAll(Plain.map(declaring.vars().get(packageName)));
    }

    public Profile profile() {
        return profile;
    }

    /** The fields of {@code target} in templates. */
    public Map<String, Object> target() {
        return target;
    }

    public ProjectSettings root() {
        return root;
    }

    /** The manifest.json of each project that {@value #OTHER_PROJECTS_VAR} names. */
    public Map<String, Path> otherProjects() {
        return Collections.unmodifiableMap(otherProjects);
    }

    /** The root project, then the installed packages, by name. */
    public Map<String, ProjectSettings> packages() {
        return Collections.unmodifiableMap(packages);
    }

    /**
     * What {@code var()} sees in a package: its own vars, overridden by the root project's, then by those that the
     * root project scopes to it, then by --vars. A built-in package sees what the root project sees.
     */
    public Map<String, Object> varsFor(String packageName) {
        return vars.getOrDefault(packageName, Objects.requireNonNull(vars.get(root.name())));
    }
}
