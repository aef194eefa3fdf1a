package dev.varve.benchmark;

import dev.varve.benchmark.Bench.Contender;
import dev.varve.format.WholeFile;
import java.nio.file.Path;
import java.util.List;

/** {@code contract diff} against a commit, beside {@code parse}, on 2,000 contracted models of which 20 have changed. */
final class ContractDiff implements Benchmark.Workload {
    private static final int MODELS = 2000;
    private static final int LAYER = 100;

    @Override
    public void run(Bench bench, List<String> arguments) {
        Path project = bench.newProject("contracts");
        for (int model = 0; model < MODELS; model++) {
            String parent = model < LAYER ? "" : " from {{ ref('m" + (model - LAYER) + "') }}";
            WholeFile.write(
                    project.resolve("models/m" + model + ".sql"),
                    "select 1 as id, 'a' as code, 2.5 as amount" + parent);
            declare(project, model, 10);
        }
        bench.time(project, "git", "init", "--quiet");
        bench.time(project, "git", "add", "--all");
        bench.time(
                project,
                "git",
                "-c",
                "user.name=Test",
                "-c",
                "user.email=test@example.invalid",
                "commit",
                "--message=Release");
        for (int model = 0; model < MODELS; model += LAYER) {
            declare(project, model, 20);
        }
        bench.compare(
                MODELS + " contracted models",
                5,
                new Contender(
                        "contract diff",
                        () -> bench.measure(project, bench.varve(), "contract", "diff", "--against", "HEAD")),
                new Contender("parse", () -> bench.measure(project, bench.varve(), "parse", "--no-partial-parse")));
    }

    private static void declare(Path project, int model, int codeLength) {
        WholeFile.write(project.resolve("models/m" + model + ".yml"), """
                models:
                  - name: m%d
                    config: {materialized: table, contract: {enforced: true}}
                    columns:
                      - {name: id, data_type: integer, constraints: [{type: primary_key}]}
                      - {name: code, data_type: varchar(%d), constraints: [{type: not_null}]}
                      - {name: amount, data_type: "numeric(8,2)"}
                """.formatted(model, codeLength));
    }
}
