package dev.varve.project;

import dev.varve.project.config.Profile;
import dev.varve.project.config.Project;
import dev.varve.project.config.ProjectRequest;
import dev.varve.project.config.ProjectSettings;
import dev.varve.project.manifest.Manifest;
import java.nio.file.Path;
import java.util.Map;

/** Loads a project in stages, so that a command reads only what it needs. Each stage is done once. */
public final class ProjectLoader {
    public ProjectLoader(ProjectRequest request, ProjectHost host) {}

    /** The folder of dbt_project.yml: the one asked for, else the working directory or the nearest above it. */
    public static Path findRoot(ProjectRequest request) {
        return pending();
    }

    /** The root project's {@code flags}, read before anything else; empty where there is no readable project. */
    public static Map<String, Object> flags(ProjectRequest request) {
        return Map.of();
    }

    public Profile profile() {
        return pending();
    }

    /** The root project's settings, rendered with the profile's {@code target}. */
    public ProjectSettings settings() {
        return pending();
    }

    /** The root project's settings for commands that work without a profile, such as {@code deps} and {@code clean}. */
    public ProjectSettings settingsWithoutProfile() {
        return pending();
    }

    /** The settings of the root project and of its packages, which must be installed. */
    public Project project() {
        return pending();
    }

    /** The root project's selectors.yml, rendered; empty where there is none. */
    public Map<String, Object> selectors() {
        return pending();
    }

    public Manifest manifest() {
        return pending();
    }

    @SuppressWarnings("TypeParameterUnusedInFormals")
    private static <T> T pending() {
        throw new UnsupportedOperationException();
    }
}
