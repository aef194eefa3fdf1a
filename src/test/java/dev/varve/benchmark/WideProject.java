package dev.varve.benchmark;

import dev.varve.benchmark.Bench.Contender;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Table models of ten rows, in layers of 100. Each reads two models of the layer before, calls a macro, and has its own
 * YAML file with two tests. A workload's argument is the number of models.
 */
record WideProject(int models) {
    private static final int LAYER = 100;
    private static final String BLEND = "(a.amount + b.amount) % 1000";

    static WideProject of(List<String> arguments) {
        return new WideProject(arguments.isEmpty() ? 2000 : Integer.parseInt(arguments.get(0)));
    }

    /** {@code parse} with nothing cached. */
    static void parse(Bench bench, List<String> arguments) {
        WideProject wide = of(arguments);
        Side dbt = wide.writeTo(bench.dbtSide("parse"));
        Side varve = wide.writeTo(bench.varveSide("parse"));
        bench.compare(
                "Cold parse of " + wide.models + " models",
                5,
                dbt.timing(dbt::clean, "parse"),
                varve.timing(varve::clean, "parse"));
    }

    /** {@code run} of one model after a parse: as the project is, and then with that model edited before each run. */
    static void runOne(Bench bench, List<String> arguments) {
        WideProject wide = of(arguments);
        Side dbt = wide.writeTo(bench.dbtSide("select"));
        Side varve = wide.writeTo(bench.varveSide("select"));
        int model = wide.models / 2;
        for (Side side : List.of(dbt, varve)) {
            side.database().sql(wide.bareSql(false));
            if (bench.takesPart(side.name())) {
                side.run("parse");
            }
        }
        String[] command = {"run", "--select", name(model)};
        bench.compare(
                "Run of one of " + wide.models + " models, after a parse",
                5,
                dbt.timing(() -> {}, command),
                varve.timing(() -> {}, command));
        bench.compare(
                "The same, after an edit to that model",
                5,
                dbt.timing(() -> edit(dbt, model), command),
                varve.timing(() -> edit(varve, model), command));
        varve.checkAgreesWith(dbt);
    }

    /** {@code build} into an empty database, with nothing cached. */
    static void build(Bench bench, List<String> arguments) {
        WideProject wide = of(arguments);
        Side dbt = wide.writeTo(bench.dbtSide("build"));
        Side varve = wide.writeTo(bench.varveSide("build"));
        Database bare = bench.newDatabase("build_bare");
        List<String> statements = wide.bareSql(true);
        bench.compare(
                "Build of " + wide.models + " models and their tests",
                3,
                dbt.timing(() -> reset(dbt), "build"),
                varve.timing(() -> reset(varve), "build"),
                new Contender("Bare SQL", () -> {
                    bare.empty();
                    return Usage.of(() -> bare.sql(statements));
                }));
        varve.checkAgreesWith(dbt);
    }

    /** Varve alone, with nothing cached: ten times the models against the given number. */
    static void scale(Bench bench, List<String> arguments) {
        WideProject fewer = of(arguments);
        WideProject more = new WideProject(fewer.models * 10);
        Side small = fewer.writeTo(bench.varveSide("fewer"));
        Side large = more.writeTo(bench.varveSide("more"));
        for (String command : List.of("parse", "compile")) {
            bench.compare(
                    "Cold " + command,
                    3,
                    new Contender(
                            more.models + " models",
                            large.timing(large::clean, command).run()),
                    new Contender(
                            fewer.models + " models",
                            small.timing(small::clean, command).run()));
        }
    }

    private static void reset(Side side) {
        side.clean();
        side.database().empty();
    }

    private static void edit(Side side, int model) {
        side.write(path(model) + ".sql", template(model) + "-- " + System.nanoTime() + "\n");
    }

    Side writeTo(Side side) {
        side.write("dbt_project.yml", "name: app\nprofile: app\nmodels: {app: {+materialized: table}}\n");
        side.write("macros/blend.sql", "{% macro blend(one, other) %}({{ one }} + {{ other }}) % 1000{% endmacro %}\n");
        for (int model = 0; model < models; model++) {
            side.write(path(model) + ".sql", template(model));
            side.write(path(model) + ".yml", """
                    version: 2

                    models:
                      - name: %s
                        description: Ten amounts of layer %d.
                        columns:
                          - name: id
                            data_tests:
                              - unique
                              - not_null
                    """.formatted(name(model), model / LAYER));
        }
        return side;
    }

    /** What a build comes down to: a statement for each table and each test. */
    private List<String> bareSql(boolean withTests) {
        List<String> statements = new ArrayList<>(List.of("create schema analytics"));
        for (int model = 0; model < models; model++) {
            String table = "analytics." + name(model);
            statements.add("create table " + table + " as " + query(model, BLEND, parent -> "analytics." + parent));
            if (withTests) {
                statements.add("select count(*) from " + table + " where id is null");
                statements.add("select count(*) from (select id from " + table
                        + " where id is not null group by id having count(*) > 1) as repeated");
            }
        }
        return statements;
    }

    private static String template(int model) {
        return query(model, "{{ blend('a.amount', 'b.amount') }}", parent -> "{{ ref('" + parent + "') }}");
    }

    private static String query(int model, String amount, UnaryOperator<String> relation) {
        int above = model - LAYER;
        String digits = "(select id, id * " + model + " as amount from generate_series(1, 10) as ids (id))";
        return """
                select a.id, %s as amount
                from %s as a
                join %s as b on b.id = a.id
                """.formatted(
                        amount,
                        above < 0 ? digits : relation.apply(name(above)),
                        above < 0 ? digits : relation.apply(name(above - above % LAYER + (above + 1) % LAYER)));
    }

    private static String name(int model) {
        return "model_" + model;
    }

    private static String path(int model) {
        return "models/layer_" + model / LAYER + "/" + name(model);
    }
}
