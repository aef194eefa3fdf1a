package dev.varve.benchmark;

import java.time.LocalDate;
import java.util.List;

/** {@code seed} of one file of six columns, whose types are left to inference. The argument is the number of rows. */
final class LargeSeed implements Benchmark.Workload {
    private static final List<String> PLANS = List.of("free", "team", "business");

    @Override
    public void run(Bench bench, List<String> arguments) {
        int rows = arguments.isEmpty() ? 1_000_000 : Integer.parseInt(arguments.get(0));
        StringBuilder csv = new StringBuilder("id,name,plan,balance,active,joined_on\n");
        for (int id = 0; id < rows; id++) {
            csv.append(String.join(
                            ",",
                            Integer.toString(id),
                            "Account " + id,
                            PLANS.get(id % PLANS.size()),
                            id % 1000 + "." + id % 4 * 25,
                            Boolean.toString(id % 7 != 0),
                            LocalDate.of(2020, 1, 1).plusDays(id % 1500).toString()))
                    .append('\n');
        }
        Side dbt = bench.dbtSide("seed").write("seeds/accounts.csv", csv.toString());
        Side varve = bench.varveSide("seed").write("seeds/accounts.csv", csv.toString());
        bench.compare(
                "Seed of " + rows + " rows",
                3,
                dbt.timing(dbt.database()::empty, "seed"),
                varve.timing(varve.database()::empty, "seed"));
        varve.checkAgreesWith(dbt);
    }
}
