package dev.varve.project.manifest;

/** A pre-hook or post-hook, whose SQL is still a template. */
public record Hook(String sql, boolean transaction) {}
