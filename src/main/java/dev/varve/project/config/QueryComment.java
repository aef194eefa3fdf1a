package dev.varve.project.config;

import org.jspecify.annotations.Nullable;

/**
 * The {@code query-comment} setting.
 *
 * @param template not yet rendered; null for the default comment and empty for none
 * @param append null leaves it to the warehouse
 */
public record QueryComment(
        @Nullable String template, @Nullable Boolean append) {}
