package dev.varve.project.config;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.diagnostic.Suggestions;
import dev.varve.format.Plain;
import dev.varve.format.Resources;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The packages that ship inside Varve. An entry {@code package: varve/NAME} switches one on, and its version is Varve's
 * own. Each lists its files in an {@code index.txt}.
 */
public final class BundledPackages {
    /** Varve builds their models in its own way, whatever a project sets for all models. */
    public static final Map<String, Object> MODEL_CONFIG = Collections.unmodifiableMap(
            Plain.mapOf("materialized", "incremental", "incremental_strategy", null, "on_schema_change", "fail"));

    static final String OWNER = "varve/";

    private static final List<String> ADDRESSES = List.of(OWNER + "snowplow_identities");

    private BundledPackages() {}

    /** The name of the bundled package that an item under {@code packages:} asks for, if it asks for one. */
    public static Optional<String> namedBy(Map<String, Object> entry, SourcePosition position) {
        if (!(entry.get("package") instanceof String address && address.startsWith(OWNER))) {
            return Optional.empty();
        }
        if (!ADDRESSES.contains(address)) {
            throw ProjectErrorCode.INVALID_SETTING.error(
                    position,
                    "Varve has no bundled package '" + address + "'",
                    Suggestions.hint(address, ADDRESSES, "It has " + String.join(", ", ADDRESSES) + "."));
        }
        return Optional.of(address.substring(OWNER.length()));
    }

    /** The paths of a package's files below one of its folders. */
    public static List<String> files(String name, String folder) {
        List<String> paths = new ArrayList<>();
        for (String line : text(name, "index.txt").split("\n", -1)) {
            if (line.startsWith(folder + "/")) {
                paths.add(line.strip().substring(folder.length() + 1));
            }
        }
        return paths;
    }

    public static String text(String name, String path) {
        return Resources.text("packages/" + name + "/" + path);
    }

    /** The bundled packages that a packages.yml lists. */
    static List<String> among(Fields list) {
        List<String> names = new ArrayList<>();
        for (Object entry : list.list("packages")) {
            namedBy(Plain.map(entry), list.position("packages")).ifPresent(names::add);
        }
        return names;
    }

    /** @param home the folder of the installed packages */
    static SettingsFile settings(String name, Path home, Warnings warnings) {
        String prefix = OWNER + name + "/";
        return new SettingsFile(
                home.resolve(name),
                prefix,
                true,
                TextFiles.parseYaml(text(name, SettingsFile.NAME), prefix + SettingsFile.NAME, warnings));
    }
}
