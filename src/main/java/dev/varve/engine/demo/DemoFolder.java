package dev.varve.engine.demo;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.diagnostic.VarveException;
import dev.varve.engine.task.TaskErrorCode;
import dev.varve.format.Digests;
import dev.varve.format.Resources;
import dev.varve.format.WholeFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The folder that the demo project is written to. A receipt in it lists what was written, with checksums, so that a
 * later demo replaces only what an earlier one left, and nothing that the user has added or edited.
 */
record DemoFolder(Path root) {
    private static final String RECEIPT = ".varve-demo";
    private static final Set<String> STATE = Set.of(RECEIPT, "demo.duckdb", "demo.duckdb.wal");
    private static final Set<String> OUTPUT_FOLDERS = Set.of("target", "logs");

    void write() {
        try {
            for (Path file : earlierFiles()) {
                Files.delete(file);
            }
            List<String> names = Resources.text("demo/index.txt").lines().toList();
            List<String> receipt = new ArrayList<>();
            names.forEach(name -> receipt.add(receiptLine(name, Resources.text("demo/" + name))));
            WholeFile.write(root.resolve(RECEIPT), String.join("\n", receipt) + "\n");
            names.forEach(name -> WholeFile.write(root.resolve(name), Resources.text("demo/" + name)));
        } catch (IOException e) {
            throw Diagnostic.of(
                            StandardErrorCode.FILE_ACCESS, "Cannot write the demo to " + root + ": " + e.getMessage())
                    .withHint("Name another folder: varve demo DIR")
                    .toException(e);
        }
    }

    /** What an earlier demo left and the next must replace. Fails if the folder holds anything else. */
    private List<Path> earlierFiles() throws IOException {
        if (!Files.exists(root)) {
            return List.of();
        }
        if (!Files.isDirectory(root)) {
            throw inUse("is a file");
        }
        Path receiptFile = root.resolve(RECEIPT);
        List<String> receipt = Files.exists(receiptFile) ? Files.readAllLines(receiptFile) : List.of();
        List<Path> earlier = new ArrayList<>();
        Path folder = root.toRealPath();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path file : (Iterable<Path>) paths.filter(path -> !isRealFolder(path))::iterator) {
                Path relative = folder.relativize(file);
                String name = relative.toString().replace('\\', '/');
                if (receipt.isEmpty()) {
                    throw inUse("already holds " + name);
                }
                if (!OUTPUT_FOLDERS.contains(relative.getName(0).toString())) {
                    requireUntouched(file, name, receipt);
                    earlier.add(file);
                }
            }
        }
        return earlier;
    }

    private static boolean isRealFolder(Path path) {
        return Files.isDirectory(path) && !Files.isSymbolicLink(path);
    }

    private void requireUntouched(Path file, String name, List<String> receipt) throws IOException {
        if (STATE.contains(name)) {
            return;
        }
        if (receipt.stream().noneMatch(line -> line.endsWith(" " + name))) {
            throw inUse("holds " + name + ", which is not the demo's");
        }
        if (!receipt.contains(receiptLine(name, new String(Files.readAllBytes(file), StandardCharsets.UTF_8)))) {
            throw inUse("holds your changes to " + name);
        }
    }

    private static String receiptLine(String name, String text) {
        return Digests.hex("SHA-256", text) + " " + name;
    }

    private VarveException inUse(String reason) {
        return Diagnostic.of(TaskErrorCode.FOLDER_NOT_EMPTY, root + " " + reason + ", so the demo leaves it alone.")
                .withHint("Name a new or empty folder: varve demo DIR")
                .toException();
    }
}
