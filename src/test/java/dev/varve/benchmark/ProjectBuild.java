package dev.varve.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** {@code build} of a project that the user names, whose own profiles.yml leads to a DuckDB file in its folder. */
final class ProjectBuild implements Benchmark.Workload {
    @Override
    public void run(Bench bench, List<String> arguments) throws IOException {
        if (arguments.size() != 1) {
            throw new IllegalArgumentException("Name the project's folder: ./benchmark project DIR");
        }
        Side dbt = copy(bench, Path.of(arguments.get(0)), Bench.DBT, "dbt");
        Side varve = copy(bench, Path.of(arguments.get(0)), "Varve", bench.varve());
        bench.compare("build", 7, dbt.timing(() -> {}, "build"), varve.timing(() -> {}, "build"));
        varve.checkAgreesWith(dbt);
    }

    /** A first build shows what the project calls its database. */
    private static Side copy(Bench bench, Path original, String name, String tool) throws IOException {
        Path project = bench.folder().resolve(name);
        PathUtils.copyDirectory(original, project);
        bench.time(project, bench.takesPart(name) ? tool : bench.varve(), "build");
        try (var files = Files.list(project)) {
            Path database = files.filter(file -> file.toString().endsWith(".duckdb"))
                    .findFirst()
                    .orElseThrow();
            return new Side(bench, name, tool, project, new Database.DuckDb(database));
        }
    }
}
