package dev.varve.project.config;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the command line and the environment say about which project to load.
 *
 * @param projectDirectory from --project-dir; else the working directory or the nearest project above it
 * @param profilesDirectory from --profiles-dir or DBT_PROFILES_DIR
 * @param vars from --vars
 */
public record ProjectRequest(
        Path workingDirectory,
        @Nullable Path projectDirectory,
        @Nullable Path profilesDirectory,
        @Nullable String profile,
        @Nullable String target,
        @Nullable Integer threads,
        Map<String, Object> vars) {}
