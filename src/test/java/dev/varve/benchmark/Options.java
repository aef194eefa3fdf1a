package dev.varve.benchmark;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command line of {@code ./benchmark}. Where an option is null, the workload chooses. */
final class Options {
    @Parameters(index = "0", paramLabel = "WORKLOAD")
    String workload;

    @Parameters(index = "1..*", paramLabel = "ARGUMENT", description = "The workload's own, such as its size.")
    List<String> arguments = new ArrayList<>();

    @Option(names = "--runs", paramLabel = "N", description = "Timed runs of each side.")
    Integer runs;

    @Option(names = "--dbt-runs", paramLabel = "N", description = "Fewer timed runs for dbt. 0 leaves dbt out.")
    Integer dbtRuns;

    @Option(names = "--postgres", description = "Use a throwaway PostgreSQL server, with fsync on, and not DuckDB.")
    boolean postgres;

    @Option(names = "--keep", paramLabel = "DIR", description = "Make the workload in this new folder, and keep it.")
    Path keep;
}
