package dev.varve.project.config;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.jinja.Scope;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Reads the settings of the packages that {@code deps} has installed. */
public final class InstalledPackages {
    private InstalledPackages() {}

    /** The packages in the order of their folders' names. */
    public static List<ProjectSettings> read(ProjectSettings root, Scope scope, Warnings warnings) {
        Path home = root.root().resolve(root.paths().packagesInstall());
        List<String> folders = folders(home);
        requireInstalled(root, folders.size(), warnings);
        Map<String, ProjectSettings> byName = new HashMap<>(Map.of(root.name(), root));
        List<ProjectSettings> packages = new ArrayList<>();
        for (String folder : folders) {
            String prefix = Path.of(root.paths().packagesInstall(), folder).normalize() + "/";
            if (!Files.isRegularFile(home.resolve(folder).resolve(SettingsFile.NAME))) {
                throw ProjectErrorCode.PACKAGES_NOT_INSTALLED.error(
                        SourcePosition.of(prefix),
                        "The package folder " + prefix + " has no " + SettingsFile.NAME,
                        "Remove the folder, then run 'varve deps'.");
            }
            ProjectSettings settings = new SettingsFile(home.resolve(folder), prefix, warnings).render(scope);
            ProjectSettings earlier = byName.put(settings.name(), settings);
            if (earlier != null) {
                throw ProjectErrorCode.DUPLICATE_NAME.error(
                        settings.rendered().position("name"),
                        "Two projects are called '" + settings.name() + "': " + earlier.prefix() + SettingsFile.NAME
                                + " and " + prefix + SettingsFile.NAME,
                        "Rename one, or run 'varve clean' and 'varve deps' if one is left over.");
            }
            packages.add(settings);
        }
        return packages;
    }

    private static List<String> folders(Path home) {
        List<String> names = new ArrayList<>();
        for (File entry : Objects.requireNonNullElse(home.toFile().listFiles(), new File[0])) {
            if (entry.isDirectory()
                    && !entry.getName().startsWith("__")
                    && !entry.getName().startsWith(".")) {
                names.add(entry.getName());
            }
        }
        Collections.sort(names);
        return names;
    }

    /** Only the numbers can be compared, because a package's folder need not be named as its entry is. */
    private static void requireInstalled(ProjectSettings root, int installed, Warnings warnings) {
        for (String name : List.of("packages.yml", "dependencies.yml")) {
            Path file = root.root().resolve(name);
            if (Files.isRegularFile(file)) {
                Fields declared = new Fields(TextFiles.readYaml(file, name, warnings), name);
                int wanted = declared.list("packages").size();
                if (wanted > installed) {
                    throw ProjectErrorCode.PACKAGES_NOT_INSTALLED.error(
                            declared.position("packages"),
                            name + " lists " + wanted + (wanted == 1 ? " package" : " packages") + ", but "
                                    + root.paths().packagesInstall() + " holds " + installed,
                            "Run 'varve deps' to install them.");
                }
            }
        }
    }
}
