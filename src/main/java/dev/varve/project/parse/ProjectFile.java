package dev.varve.project.parse;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.project.config.BundledPackages;
import dev.varve.project.config.ProjectSettings;
import dev.varve.project.config.TextFiles;
import dev.varve.project.manifest.Identity;
import dev.varve.project.manifest.ResourceType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file of the root project or of a package. It is read once, so that all of a parse sees the same text. */
final class ProjectFile {
    private final ProjectSettings project;
    private final String folder;
    private final String path;
    private final String originalPath;
    private final String shownAs;
    private volatile @Nullable String text;

    /**
     * Reads nothing yet.
     *
     * @param folder the search folder, as dbt_project.yml names it
     * @param path below that folder
     */
    ProjectFile(ProjectSettings project, String folder, String path) {
        this.project = project;
        this.folder = folder;
        this.path = path;
        this.originalPath = folder + "/" + path;
        this.shownAs = project.prefix().concat(folder.equals(".") ? path : originalPath);
    }

    ProjectSettings project() {
        return project;
    }

    String path() {
        return path;
    }

    String packageName() {
        return project.name();
    }

    /** The path below the package's root. */
    String originalPath() {
        return originalPath;
    }

    /** The path below the root project, for messages. */
    String shownAs() {
        return shownAs;
    }

    /** As dbt's {@code patch_path}. */
    String id() {
        return packageName() + "://" + originalPath();
    }

    Path location() {
        return project.root().resolve(originalPath());
    }

    String read() {
        String known = text;
        if (known == null) {
            known = project.bundled()
                    ? BundledPackages.text(packageName(), originalPath())
                    : TextFiles.read(location(), shownAs());
            text = known;
        }
        return known;
    }

    SourcePosition position(int line) {
        return new SourcePosition(shownAs(), line, null);
    }

    /** The file's name without its extension. */
    String stem() {
        return path.substring(path.lastIndexOf('/') + 1, path.lastIndexOf('.'));
    }

    boolean hasExtension(String extension) {
        return path.regionMatches(true, path.length() - extension.length(), extension, 0, extension.length());
    }

    /** The package, the folders below the search folder, and the given names. */
    List<String> fqn(String... names) {
        return fqnAlong(path, names);
    }

    /** The same for tests in properties files, where dbt leaves out only the first folder of the whole path. */
    List<String> testFqn(String... names) {
        String whole = folder.startsWith("./") ? originalPath().substring(2) : originalPath();
        return fqnAlong(whole.substring(whole.indexOf('/') + 1), names);
    }

    List<String> fqnAlong(String filePath, String... names) {
        List<String> fqn = new ArrayList<>(Arrays.asList(filePath.split("/")));
        fqn.remove(fqn.size() - 1);
        fqn.add(0, packageName());
        Collections.addAll(fqn, names);
        return List.copyOf(fqn);
    }

    /** The identity of a resource that this file declares, with the usual id and path. */
    Identity identity(ResourceType type, String name, List<String> fqn, SourcePosition position) {
        return identity(type, name, name, path, fqn, position);
    }

    /**
     * The identity of a resource that this file declares.
     *
     * @param idSuffix what follows the package in the unique id
     */
    Identity identity(
            ResourceType type,
            String idSuffix,
            String name,
            String manifestPath,
            List<String> fqn,
            SourcePosition position) {
        return new Identity(
                type.key() + "." + packageName() + "." + idSuffix,
                name,
                packageName(),
                manifestPath,
                originalPath(),
                fqn,
                position);
    }

    boolean isInRootProject() {
        return project.prefix().isEmpty();
    }
}
