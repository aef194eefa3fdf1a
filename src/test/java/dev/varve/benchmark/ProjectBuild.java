package dev.varve.benchmark;

import dev.varve.benchmark.Bench.Contender;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** {@code build} of a project that the user names, whose own profiles.yml leads to a DuckDB file in its folder. */
final class ProjectBuild implements Benchmark.Workload {
    @Override
    public void run(Bench bench, List<String> arguments) throws IOException {
        if (arguments.size() != 1) {
            throw new IllegalArgumentException("Name the project's folder: ./benchmark project DIR");
        }
        Path forDbt = bench.folder().resolve("dbt");
        Path forVarve = bench.folder().resolve("varve");
        PathUtils.copyDirectory(Path.of(arguments.get(0)), forDbt);
        PathUtils.copyDirectory(Path.of(arguments.get(0)), forVarve);

        bench.compare(
                "build",
                7,
                new Contender("dbt", () -> bench.time(forDbt, "dbt", "build")),
                new Contender("Varve", () -> bench.time(forVarve, bench.varve(), "build")));

        List<String> expected = contents(forDbt);
        List<String> found = contents(forVarve);
        if (!found.equals(expected)) {
            throw new IllegalStateException("The relations differ.\ndbt:   " + expected + "\nVarve: " + found);
        }
        System.out.println("All " + found.size() + " relations agree in their columns, types and rows.");
    }

    /** Each relation with its columns and a checksum of its rows. */
    private static List<String> contents(Path project) throws IOException {
        Path database;
        try (var files = Files.list(project)) {
            database = files.filter(file -> file.toString().endsWith(".duckdb"))
                    .findFirst()
                    .orElseThrow();
        }
        List<String> contents = new ArrayList<>();
        String relations = """
                select format('"{}"."{}"', table_schema, table_name) from information_schema.tables
                where not starts_with(table_name, 'varve_') order by 1""";
        for (String relation : Bench.sql(database, relations)) {
            contents.add(relation
                    + Bench.sql(database, "select column_name || ' ' || column_type from (describe " + relation + ")")
                    + Bench.sql(
                            database,
                            "select count(*) || ' rows ' || coalesce(sum(hash(t)), 0) from " + relation + " as t"));
        }
        return contents;
    }
}
