package dev.varve.engine.task;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.SourcePosition;
import dev.varve.diagnostic.VarveException;
import dev.varve.engine.artifact.TargetLock;
import dev.varve.engine.context.LoadedProject;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.Invocation;
import dev.varve.format.Folders;
import dev.varve.project.config.ProjectPaths;
import dev.varve.project.config.ProjectSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Deletes the project's {@code clean-targets}, or none of them if one is unsafe. It follows no link. */
public final class CleanTask implements Task {
    public static final Flag PROJECT_FILES_ONLY = Flag.of(
                    Flag.Kind.SWITCH, "clean-project-files-only", "Refuse to delete anything outside the project.")
            .orElse(true)
            .withVariable();

    @Override
    public boolean run(Invocation invocation) {
        ProjectSettings settings = LoadedProject.of(invocation).loader().settingsWithoutProfile();
        try {
            Path root = settings.root().toRealPath();
            List<Path> folders = new ArrayList<>();
            for (String target : settings.paths().cleanTargets()) {
                Path folder = located(root.resolve(target));
                check(target, folder, root, settings.paths(), invocation.flags().isOn(PROJECT_FILES_ONLY));
                TargetLock.requireFree(folder);
                folders.add(folder);
            }
            for (Path folder : folders) {
                Folders.delete(folder);
                invocation.events().info("Cleaned " + folder);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return true;
    }

    private static void check(String target, Path folder, Path root, ProjectPaths paths, boolean projectOnly)
            throws IOException {
        if (root.startsWith(folder) || folder.equals(root.resolve("dbt_project.yml"))) {
            throw unsafe(target, "holds the project itself", "Take it out of clean-targets.");
        }
        if (projectOnly && !folder.startsWith(root)) {
            throw unsafe(target, "is outside the project", "If you mean it, pass --no-clean-project-files-only.");
        }
        for (List<String> kind : List.of(
                paths.models(), paths.seeds(), paths.snapshots(), paths.tests(), paths.analyses(), paths.macros())) {
            for (String source : kind) {
                Path named = located(root.resolve(source));
                Path real = Files.exists(named) ? named.toRealPath() : named;
                if (named.startsWith(folder)
                        || real.startsWith(folder)
                        || (folder.startsWith(real) && !real.equals(root))) {
                    throw unsafe(target, "has source files of '" + source + "' in it", "Take it out of clean-targets.");
                }
            }
        }
    }

    /** Where a path really is. Its last name may be a link, which is then itself what is deleted. */
    private static Path located(Path path) throws IOException {
        Path normal = path.normalize();
        Path parent = normal.getParent();
        return parent == null || !Files.exists(parent)
                ? normal
                : parent.toRealPath().resolve(normal.getFileName());
    }

    private static VarveException unsafe(String target, String reason, String hint) {
        return Diagnostic.of(
                        TaskErrorCode.UNSAFE_CLEAN_TARGET, "Nothing was cleaned, because '" + target + "' " + reason)
                .at(SourcePosition.of("dbt_project.yml"))
                .withHint(hint)
                .toException();
    }
}
