package dev.varve.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import picocli.CommandLine;

/** What {@code ./benchmark} runs. The arguments are Varve's launcher and then the {@link Options}. */
public final class Benchmark {
    /** Makes its data in the bench's folder, times it, and reports the ratios. */
    @FunctionalInterface
    interface Workload {
        void run(Bench bench, List<String> arguments) throws IOException;
    }

    private Benchmark() {}

    private static Map<String, Workload> workloads() {
        Map<String, Workload> workloads = new LinkedHashMap<>();
        workloads.put("small", new SmallBuild());
        workloads.put("wide-parse", WideProject::parse);
        workloads.put("wide-select", WideProject::runOne);
        workloads.put("wide-build", WideProject::build);
        workloads.put("scale", WideProject::scale);
        workloads.put("seed", new LargeSeed());
        workloads.put("snapshot", DailySnapshot::byTime);
        workloads.put("snapshot-check", DailySnapshot::byValues);
        workloads.put("spark-snapshot", new DailySnapshotOnSpark());
        workloads.put("long-history", DailySnapshot::longHistory);
        workloads.put("project", new ProjectBuild());
        workloads.put("contract-diff", new ContractDiff());
        workloads.put("identities", new Identities());
        workloads.put("spark-identities", new IdentitiesOnSpark());
        workloads.put("explorer", new Explorer());
        return workloads;
    }

    public static void main(String[] args) throws IOException {
        Options options = new Options();
        CommandLine line = new CommandLine(options).setCommandName("./benchmark");
        try {
            line.parseArgs(Arrays.copyOfRange(args, 1, args.length));
        } catch (CommandLine.ParameterException e) {
            refuse(line, e.getMessage());
        }
        // Several workloads can share one command, as in small,seed.
        List<String> names = List.of(options.workload.split(","));
        if (!workloads().keySet().containsAll(names)) {
            refuse(line, "Unknown workload: " + options.workload);
        }
        Path folder = options.keep == null
                ? Files.createTempDirectory("varve-benchmark")
                : Files.createDirectory(options.keep.toAbsolutePath());
        try {
            for (String name : names) {
                workloads().get(name).run(new Bench(args[0], folder, options), options.arguments);
            }
        } finally {
            if (options.keep == null) {
                PathUtils.deleteDirectory(folder);
            }
        }
    }

    private static void refuse(CommandLine line, String problem) {
        System.err.println(problem);
        line.usage(System.err);
        System.err.println("Workloads: " + String.join(", ", workloads().keySet()) + ". See docs/performance.md.");
        System.exit(2);
    }
}
