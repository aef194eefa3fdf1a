package dev.varve.benchmark;

import dev.varve.format.WholeFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleSupplier;

/** A scratch folder, and the means to time whole processes in it. */
record Bench(String varve, Path folder) {
    /** One side of a comparison. Each call of {@code seconds} prepares and times one run. */
    record Contender(String name, DoubleSupplier seconds) {}

    /** Runs both in turn, after one run each that does not count, and prints the medians and their ratio. */
    void compare(String title, int rounds, Contender first, Contender second) {
        List<Double> firstTimes = new ArrayList<>();
        List<Double> secondTimes = new ArrayList<>();
        for (int round = 0; round <= rounds; round++) {
            firstTimes.add(first.seconds().getAsDouble());
            secondTimes.add(second.seconds().getAsDouble());
        }
        double firstMedian = median(firstTimes.subList(1, rounds + 1));
        double secondMedian = median(secondTimes.subList(1, rounds + 1));
        System.out.printf(
                Locale.ROOT,
                "%s: %s %.2f s, %s %.2f s, ratio %.2f (medians of %d)%n",
                title,
                first.name(),
                firstMedian,
                second.name(),
                secondMedian,
                firstMedian / secondMedian,
                rounds);
    }

    /** The seconds that a process takes from its start to its end. It must end with status 0. */
    double time(Path directory, String... command) {
        Path output = folder.resolve("output.txt");
        ProcessBuilder builder = new ProcessBuilder(command)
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
            return seconds;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A new project named {@code app}, whose database is its file {@code warehouse.duckdb}. */
    Path newProject(String name) {
        Path project = folder.resolve(name);
        WholeFile.write(project.resolve("dbt_project.yml"), "name: app\nprofile: app\n");
        WholeFile.write(
                project.resolve("profiles.yml"),
                "app: {target: dev, outputs: {dev: {type: duckdb, path: warehouse.duckdb, schema: analytics, threads: 2}}}\n");
        return project;
    }

    /** Runs SQL on a DuckDB file, and gives the first column of the last statement's rows. */
    static List<String> sql(Path database, String sql) {
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:" + database);
                Statement statement = connection.createStatement()) {
            List<String> values = new ArrayList<>();
            if (statement.execute(sql)) {
                for (ResultSet rows = statement.getResultSet(); rows.next(); ) {
                    values.add(rows.getString(1));
                }
            }
            return values;
        } catch (SQLException e) {
            throw new IllegalStateException(sql, e);
        }
    }

    private static double median(List<Double> times) {
        return times.stream().sorted().toList().get(times.size() / 2);
    }
}
