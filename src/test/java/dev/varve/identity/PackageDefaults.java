package dev.varve.identity;

import dev.varve.format.Plain;
import dev.varve.format.Yaml;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** The package's settings, for a test that runs the state or the resolver without a project around it. */
public final class PackageDefaults {
    private static final Path PROJECT =
            Path.of("src/main/resources/dev/varve/packages/snowplow_identities/dbt_project.yml");

    private PackageDefaults() {}

    public static Settings with(Map<String, Object> vars) {
        try {
            Map<String, Object> defaults = Plain.map(
                    Plain.map(Yaml.parse("package", Files.readString(PROJECT))).get("vars"));
            return Settings.of(name -> vars.getOrDefault(name, defaults.get(name)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
