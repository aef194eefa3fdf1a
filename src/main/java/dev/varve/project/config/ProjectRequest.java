package dev.varve.project.config;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the command line and the environment say about which project to load.
 *
 * @param projectDirectory absolute; the folder that should hold dbt_project.yml
 * @param profilesDirectory absolute; the folder that should hold profiles.yml
 * @param vars from --vars
 */
public record ProjectRequest(
        Path projectDirectory,
        Path profilesDirectory,
        @Nullable String profile,
        @Nullable String target,
        @Nullable Integer threads,
        Map<String, Object> vars) {}
