package dev.varve.project.config;

import dev.varve.diagnostic.SourcePosition;
import java.util.Map;

/**
 * The chosen target of a profile.
 *
 * @param settings the target's keys, rendered and with secrets in clear, {@code type} and {@code threads} included
 * @param position of the target in profiles.yml
 */
public record Profile(
        String name,
        String targetName,
        String type,
        int threads,
        Map<String, Object> settings,

        SourcePosition position) {
    /** Leaves out the settings, which hold passwords. */
    @Override
    public String toString() {
        return name + "." + targetName;
    }
}
