package dev.varve.benchmark;

import dev.varve.benchmark.Bench.Contender;
import dev.varve.format.WholeFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** One tool, with its own copy of a project and its own database. */
record Side(Bench bench, String name, String tool, Path project, Database database) {
    Side write(String path, String text) {
        WholeFile.write(project.resolve(path), text);
        return this;
    }

    Usage run(String... arguments) {
        List<String> command = new ArrayList<>(List.of(tool));
        command.addAll(List.of(arguments));
        return bench.measure(project, command.toArray(String[]::new));
    }

    /** Times a command, each time after some work that is not timed. */
    Contender timing(Runnable preparation, String... arguments) {
        return new Contender(name, () -> {
            preparation.run();
            return run(arguments);
        });
    }

    /** Removes what earlier commands have left in the project: artifacts, compiled SQL and the parse cache. */
    void clean() {
        try {
            if (Files.exists(project.resolve("target"))) {
                PathUtils.deleteDirectory(project.resolve("target"));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Fails unless both databases hold the same relations, with the same columns, types and rows. */
    void checkAgreesWith(Side other) {
        if (!bench.takesPart(name) || !bench.takesPart(other.name)) {
            return;
        }
        List<String> own = database.contents();
        List<String> others = other.database.contents();
        if (own.isEmpty() || !own.equals(others)) {
            throw new IllegalStateException("The relations differ.\nOnly " + name + ": " + without(own, others)
                    + "\nOnly " + other.name + ": " + without(others, own));
        }
        System.out.println("  The " + own.size() + " relations agree in their columns, types and rows.");
    }

    private static List<String> without(List<String> lines, List<String> others) {
        return lines.stream().filter(line -> !others.contains(line)).limit(10).toList();
    }
}
