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
import java.util.Set;
import java.util.TreeSet;

/** Reads the settings of the packages that {@code deps} has installed, and of the bundled ones in use. */
public final class InstalledPackages {
    private static final List<String> LISTS = List.of("packages.yml", "dependencies.yml");

    private InstalledPackages() {}

    /** The packages in the order of their folders' names, then the bundled ones. */
    public static List<ProjectSettings> read(ProjectSettings root, Scope scope, Warnings warnings) {
        Path home = root.root().resolve(root.paths().packagesInstall());
        List<String> folders = folders(home);
        Set<String> bundled = requireInstalled(root, folders.size(), warnings);
        List<ProjectSettings> packages = new ArrayList<>();
        for (String folder : folders) {
            String prefix = Path.of(root.paths().packagesInstall(), folder).normalize() + "/";
            if (!Files.isRegularFile(home.resolve(folder).resolve(SettingsFile.NAME))) {
                throw ProjectErrorCode.PACKAGES_NOT_INSTALLED.error(
                        SourcePosition.of(prefix),
                        "The package folder " + prefix + " has no " + SettingsFile.NAME,
                        "Remove the folder, then run 'varve deps'.");
            }
            packages.add(new SettingsFile(home.resolve(folder), prefix, warnings).render(scope));
            bundled.addAll(bundledFor(home.resolve(folder), prefix));
        }
        for (String name : bundled) {
            packages.add(BundledPackages.settings(name, home, warnings).render(scope));
        }
        requireDistinctNames(root, packages);
        return packages;
    }

    private static void requireDistinctNames(ProjectSettings root, List<ProjectSettings> packages) {
        Map<String, ProjectSettings> byName = new HashMap<>(Map.of(root.name(), root));
        for (ProjectSettings settings : packages) {
            ProjectSettings earlier = byName.put(settings.name(), settings);
            if (earlier != null) {
                throw ProjectErrorCode.DUPLICATE_NAME.error(
                        settings.rendered().position("name"),
                        "Two projects are called '" + settings.name() + "': " + earlier.prefix() + SettingsFile.NAME
                                + " and " + settings.prefix() + SettingsFile.NAME,
                        "Rename one, or run 'varve clean' and 'varve deps' if one is left over.");
            }
        }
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

    /**
     * Only the numbers can be compared, because a package's folder need not be named as its entry is.
     *
     * @return the bundled packages that the project lists, which need no installing
     */
    private static Set<String> requireInstalled(ProjectSettings root, int installed, Warnings warnings) {
        Set<String> bundled = new TreeSet<>();
        for (String name : LISTS) {
            Path file = root.root().resolve(name);
            if (Files.isRegularFile(file)) {
                Fields declared = new Fields(TextFiles.readYaml(file, name, warnings), name);
                List<String> listed = BundledPackages.among(declared);
                bundled.addAll(listed);
                int wanted = declared.list("packages").size() - listed.size();
                if (wanted > installed) {
                    throw ProjectErrorCode.PACKAGES_NOT_INSTALLED.error(
                            declared.position("packages"),
                            name + " lists " + wanted + (wanted == 1 ? " package" : " packages") + ", but "
                                    + root.paths().packagesInstall() + " holds " + installed,
                            "Run 'varve deps' to install them.");
                }
            }
        }
        return bundled;
    }

    /** The bundled packages that an installed one builds on. */
    private static List<String> bundledFor(Path folder, String prefix) {
        List<String> bundled = new ArrayList<>();
        for (String name : LISTS) {
            Path file = folder.resolve(name);
            String text = Files.isRegularFile(file) ? TextFiles.read(file, prefix + name) : "";
            if (text.contains(BundledPackages.OWNER)) {
                bundled.addAll(BundledPackages.among(
                        new Fields(TextFiles.parseYaml(text, prefix + name, new Warnings()), name)));
            }
        }
        return bundled;
    }
}
