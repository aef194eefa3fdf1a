package dev.varve.project.parse;

import dev.varve.project.config.BundledPackages;
import dev.varve.project.config.ProjectPaths;
import dev.varve.project.config.ProjectSettings;
import dev.varve.project.config.TextFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lists the files of one package, in a repeatable order and without those that it ignores. */
final class FileFinder {
    private final ProjectSettings project;
    private final IgnoreRules ignored;
    private final Map<String, List<ProjectFile>> byFolder = new HashMap<>();

    FileFinder(ProjectSettings project) {
        this.project = project;
        Path rules = project.root().resolve(".dbtignore");
        this.ignored = new IgnoreRules(
                Files.isRegularFile(rules) ? TextFiles.read(rules, project.prefix() + ".dbtignore") : "");
    }

    ProjectPaths paths() {
        return project.paths();
    }

    /** A file that lies in two of the folders, because one is inside the other, is listed once. */
    List<ProjectFile> find(List<String> folders, String... extensions) {
        Map<String, ProjectFile> found = new LinkedHashMap<>();
        for (String folder : folders) {
            for (ProjectFile file : byFolder.computeIfAbsent(folder, this::list)) {
                for (String extension : extensions) {
                    if (file.hasExtension(extension)) {
                        found.put(file.originalPath(), file);
                    }
                }
            }
        }
        return new ArrayList<>(found.values());
    }

    private List<ProjectFile> list(String folder) {
        List<ProjectFile> files = new ArrayList<>();
        File top = project.root().resolve(folder).toFile();
        if (project.bundled()) {
            for (String path : BundledPackages.files(project.name(), folder)) {
                files.add(new ProjectFile(project, folder, path));
            }
        } else if (top.isDirectory()) {
            walk(top, folder, "", files);
        }
        return files;
    }

    private void walk(File directory, String folder, String prefix, List<ProjectFile> files) {
        String[] names = directory.list();
        if (names == null) {
            throw TextFiles.unreadable(
                    project.prefix() + folder + "/" + prefix, new IOException("Cannot list " + directory));
        }
        Arrays.sort(names);
        for (String name : names) {
            File entry = new File(directory, name);
            if (entry.isDirectory()) {
                // A link to a folder may lead back up, and dbt does not follow one either.
                if (!Files.isSymbolicLink(entry.toPath())) {
                    walk(entry, folder, prefix + name + "/", files);
                }
            } else if (!isEditorLeftover(name) && !ignored.matches(folder + "/" + prefix + name)) {
                files.add(new ProjectFile(project, folder, prefix + name));
            }
        }
    }

    private static boolean isEditorLeftover(String name) {
        return ".#~".indexOf(name.charAt(0)) >= 0;
    }
}
