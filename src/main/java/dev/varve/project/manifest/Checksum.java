package dev.varve.project.manifest;

import dev.varve.format.Digests;

/**
 * What state comparison knows of a file.
 *
 * @param name {@code sha256}, {@code path} for a seed too large to hash, or {@code none}
 */
public record Checksum(String name, String checksum) {
    public static final Checksum NONE = new Checksum("none", "");

    public static Checksum of(String text) {
        return new Checksum("sha256", Digests.hex("SHA-256", text));
    }
}
