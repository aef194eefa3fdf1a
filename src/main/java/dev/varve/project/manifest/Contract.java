package dev.varve.project.manifest;

import org.jspecify.annotations.Nullable;

/**
 * A node's promise about its columns.
 *
 * @param checksum of an enforced contract's columns and constraints, equal to dbt's
 */
public record Contract(
        boolean enforced, boolean aliasTypes, @Nullable String checksum) {}
