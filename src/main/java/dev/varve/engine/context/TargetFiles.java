package dev.varve.engine.context;

import dev.varve.engine.invocation.Secrets;
import dev.varve.format.WholeFile;
import dev.varve.project.artifact.Compilation;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Seed;
import dev.varve.project.manifest.Snapshot;
import dev.varve.project.manifest.UnitTest;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Writes each node's SQL under {@code compiled} and {@code run} in the target folder, and remembers what it wrote. */
final class TargetFiles {
    private final Path projectRoot;
    private final String targetPath;
    private final Secrets secrets;
    private final Map<String, Compilation> compilations = new ConcurrentHashMap<>();

    TargetFiles(Path projectRoot, String targetPath, Secrets secrets) {
        this.secrets = secrets;
        this.projectRoot = projectRoot;
        this.targetPath = targetPath;
    }

    Map<String, Compilation> compilations() {
        return Collections.unmodifiableMap(compilations);
    }

    /** Like dbt, it writes no file for a seed or a snapshot. */
    void writeCompiled(Node node, @Nullable Batch batch, CompiledSql compiled) {
        if (node instanceof Seed) {
            return;
        }
        String path = node instanceof Snapshot ? null : write("compiled", node, batch, compiled.sql());
        if (batch == null) {
            compilations.put(node.uniqueId(), new Compilation(compiled.sql(), compiled.ctes(), path, null));
        }
    }

    void writeRun(Node node, @Nullable Batch batch, String sql) {
        String path = write("run", node, batch, sql);
        compilations.computeIfPresent(
                node.uniqueId(),
                (id, known) -> new Compilation(known.code(), known.injectedCtes(), known.compiledPath(), path));
    }

    /** A test's name and file are the user's text, and must not lead out of the target folder. */
    void write(String folder, UnitTest test, Node model, String sql) {
        String name = test.versionedName().replaceAll("[/\\\\]", "_");
        String file = test.originalFilePath().replace("../", "") + "/" + name + ".sql";
        writeMasked(folder + "/" + test.packageName() + "/" + file, model, sql);
    }

    private String write(String folder, Node node, @Nullable Batch batch, String sql) {
        return writeMasked(folder + "/" + node.packageName() + "/" + fileOf(node, batch), node, sql);
    }

    private String writeMasked(String file, Node node, String sql) {
        String path = targetPath + "/" + file;
        List<String> shown = List.of(String.valueOf(node.relationName()), node.uniqueId(), node.rawCode());
        WholeFile.update(projectRoot.resolve(path), secrets.maskExcept(sql, shown));
        return path;
    }

    /** A file that declares several nodes becomes a folder of them, and so does a model that has batches. */
    private static String fileOf(Node node, @Nullable Batch batch) {
        String original = node.originalFilePath();
        String file = lastPart(original).equals(lastPart(node.path())) ? original : original + "/" + node.path();
        if (batch != null) {
            int dot = file.lastIndexOf('.');
            String stem = file.substring(0, dot);
            file = stem + "/" + lastPart(stem) + "_" + batch.label() + file.substring(dot);
        }
        // A search path may lie outside the project, and its files must still land inside the target folder.
        return file.replace("../", "");
    }

    private static String lastPart(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
