package dev.varve.benchmark;

import dev.varve.format.WholeFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** A scratch folder, and the means to time whole processes in it. */
record Bench(String varve, Path folder, Options options) {
    static final String DBT = "dbt";

    /** One side of a comparison. Each call of {@code run} prepares and measures one run. */
    record Contender(String name, Supplier<Usage> run) {}

    /**
     * Runs the contenders in turn. Prints each one's median time and highest peak of memory, and the first one's time
     * as a multiple of each other's. One that is timed more than once first has a run that does not count.
     */
    void compare(String title, int usualRuns, Contender... contenders) {
        int runs = Objects.requireNonNullElse(options.runs, usualRuns);
        Map<Contender, List<Usage>> results = new LinkedHashMap<>();
        for (int round = 0; round <= runs; round++) {
            for (Contender contender : contenders) {
                int wanted = contender.name().equals(DBT) && options.dbtRuns != null ? options.dbtRuns : runs;
                List<Usage> usages = results.computeIfAbsent(contender, key -> new ArrayList<>());
                if (round == 0 && wanted > 1) {
                    Usage unused = contender.run().get();
                } else if (round > 0 && round <= wanted) {
                    usages.add(contender.run().get());
                }
            }
        }
        results.values().removeIf(List::isEmpty);
        print(title, results);
    }

    private static void print(String title, Map<Contender, List<Usage>> results) {
        System.out.println(title);
        Contender first = results.keySet().iterator().next();
        results.forEach((contender, usages) -> {
            long peak = usages.stream().mapToLong(Usage::peakKibibytes).max().orElseThrow();
            double ratio = median(results.get(first)) / median(usages);
            System.out.printf(
                    Locale.ROOT,
                    "  %-14s %8.3f s %10s   median of %d%s%n",
                    contender.name(),
                    median(usages),
                    peak == 0 ? "" : peak / 1024 + " MiB",
                    usages.size(),
                    contender.equals(first)
                            ? ""
                            : String.format(Locale.ROOT, "   %s takes %.2f times as long", first.name(), ratio));
        });
    }

    private static double median(List<Usage> usages) {
        double[] times = usages.stream().mapToDouble(Usage::seconds).sorted().toArray();
        return (times[(times.length - 1) / 2] + times[times.length / 2]) / 2;
    }

    /** False for dbt under {@code --dbt-runs 0}, so that a workload can skip preparing it. */
    boolean takesPart(String name) {
        return !name.equals(DBT) || !Objects.equals(options.dbtRuns, 0);
    }

    /** The seconds that a process takes from its start to its end. It must end with status 0. */
    double time(Path directory, String... command) {
        return measure(directory, command).seconds();
    }

    /** Runs a process under GNU time, which reports its peak memory. It must end with status 0. */
    Usage measure(Path directory, String... command) {
        Path output = folder.resolve("output.txt");
        Path peak = folder.resolve("peak.txt");
        List<String> timed = new ArrayList<>(List.of("time", "--format=%M", "--output=" + peak));
        timed.addAll(List.of(command));
        ProcessBuilder builder = new ProcessBuilder(timed)
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().put("DO_NOT_TRACK", "1");
        builder.environment().put("DBT_PROFILES_DIR", directory.toString());
        try {
            long start = System.nanoTime();
            int status = builder.start().waitFor();
            double seconds = (System.nanoTime() - start) / 1e9;
            if (status != 0) {
                throw new IllegalStateException(
                        List.of(command) + " ended with " + status + ":\n" + Files.readString(output));
            }
            return new Usage(seconds, Long.parseLong(Files.readString(peak).strip()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** dbt, with a new project and an empty database. */
    Side dbtSide(String workload) {
        return side(DBT, "dbt", workload + "_dbt");
    }

    /** Varve, with a new project and an empty database. */
    Side varveSide(String workload) {
        return side("Varve", varve, workload + "_varve");
    }

    private Side side(String name, String tool, String projectName) {
        Database database = newDatabase(projectName);
        return new Side(this, name, tool, newProject(projectName, database), database);
    }

    /** An empty database, of the kind that the command line asks for. */
    Database newDatabase(String name) {
        Database database =
                options.postgres ? new Database.Postgres(System.getenv("VARVE_TEST_PG_PORT"), name) : duckDbOf(name);
        database.empty();
        return database;
    }

    /** A new project named {@code app}, whose database is its file {@code warehouse.duckdb}. */
    Path newProject(String name) {
        return newProject(name, duckDbOf(name));
    }

    private Path newProject(String name, Database database) {
        Path project = folder.resolve(name);
        WholeFile.write(project.resolve("dbt_project.yml"), "name: app\nprofile: app\n");
        WholeFile.write(
                project.resolve("profiles.yml"), "app: {target: dev, outputs: {dev: " + database.target() + "}}\n");
        return project;
    }

    private Database duckDbOf(String name) {
        try {
            return new Database.DuckDb(
                    Files.createDirectories(folder.resolve(name)).resolve("warehouse.duckdb"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs SQL on a DuckDB file, and gives the first column of the last statement's rows. */
    static List<String> sql(Path database, String sql) {
        return new Database.DuckDb(database).sql(sql);
    }
}
