package dev.varve.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;

/** What {@code ./benchmark} runs. The arguments are Varve's launcher, a workload's name and that workload's own. */
public final class Benchmark {
    /** Makes its data in the bench's folder, times it, and reports the ratios. */
    @FunctionalInterface
    interface Workload {
        void run(Bench bench, List<String> arguments) throws IOException;
    }

    private Benchmark() {}

    public static void main(String[] args) throws IOException {
        Map<String, Workload> workloads = new LinkedHashMap<>();
        workloads.put("project", new ProjectBuild());
        workloads.put("snapshot", new DailySnapshot());
        workloads.put("contract-diff", new ContractDiff());
        workloads.put("identities", new Identities());

        if (args.length < 2 || !workloads.containsKey(args[1])) {
            System.err.println(
                    "Usage: ./benchmark " + String.join("|", workloads.keySet()) + ". See docs/performance.md.");
            System.exit(2);
        }
        Path folder = Files.createTempDirectory("varve-benchmark");
        try {
            workloads.get(args[1]).run(new Bench(args[0], folder), List.of(args).subList(2, args.length));
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }
}
