package dev.varve.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;

import dev.varve.engine.materialize.NodeStatus;
import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VarveTest {
    private static final String ENDLESS =
            "{{ config(materialized='table') }} select max(a.range * b.range) as n from range(9999999) a, range(9999999) b";

    private final List<Event> events = new ArrayList<>();
    private TestProject project;
    private Varve varve;

    @BeforeEach
    void create(@TempDir Path folder) {
        project = new TestProject(Engine.DUCKDB, folder)
                .write("models/orders.sql", "{{ config(tags='daily') }} select 1 as id union all select 1")
                .write("models/totals.sql", "select count(*) as n from {{ ref('orders') }}")
                .write("models/orders.yml", "models: [{name: orders, columns: [{name: id, tests: [unique]}]}]");
        varve = Varve.in(folder, Map.of("DBT_ENV_SECRET_KEY", "zq7plant", "KEY", "zq7plant"));
    }

    @AfterEach
    void close() {
        project.close();
    }

    @Test
    void loadsAProjectWithoutItsDatabase() {
        Project loaded = varve.load("--target", "prod");

        assertThat(loaded.name()).isEqualTo("app");
        assertThat(loaded.resources())
                .hasSize(3)
                .contains(new Project.Resource(
                        "model.app.orders",
                        "model",
                        "orders",
                        "models/orders.sql",
                        "\"warehouse\".\"prod\".\"orders\"",
                        List.of("daily"),
                        List.of()))
                .filteredOn(resource -> resource.name().equals("totals"))
                .flatExtracting(Project.Resource::dependsOn)
                .containsExactly("model.app.orders");
        assertThat(project.root().resolve("warehouse.duckdb")).doesNotExist();
    }

    @Test
    void aFaultHasItsCodeAndPlace() {
        project.write("models/totals.sql", "select *\nfrom {{ ref('ordres') }}");

        Event.Failure failure =
                catchThrowableOfType(LoadException.class, varve::load).failure();

        assertThat(failure)
                .extracting(Event.Failure::code, Event.Failure::file, Event.Failure::line)
                .containsExactly("REFERENCE_NOT_FOUND", "models/totals.sql", 2);
        assertThat(varve.run("build")).isEqualTo(new Result(2, List.of(), failure));
        assertThat(varve.run("biuld").failure().code()).isEqualTo("UNKNOWN_COMMAND");
    }

    @Test
    void streamsEachNodeAndGathersTheResult() {
        Result result = varve.run(List.of("build", "--quiet"), events::add);

        assertThat(result.exitStatus()).isEqualTo(1);
        assertThat(result.failure()).isNull();
        assertThat(result.nodes())
                .extracting(Event.NodeFinished::status, Event.NodeFinished::failures)
                .containsExactly(
                        tuple(Event.Status.SUCCESS, 0L), tuple(Event.Status.FAIL, 1L), tuple(Event.Status.SKIPPED, 0L));
        assertThat(events)
                .containsSubsequence(
                        new Event.NodeStarted("model.app.orders"),
                        result.nodes().get(0))
                .anyMatch(event -> event instanceof Event.Log log && log.name().equals("SQLQuery"));
    }

    @Test
    void outputIsAnEventOfItsOwn() {
        varve.run(List.of("ls", "--select", "totals"), events::add);

        assertThat(events).filteredOn(Event.Output.class::isInstance).containsExactly(new Event.Output("app.totals"));
    }

    @Test
    void secretsAreMasked() {
        project.write("models/orders.sql", "{{ print(env_var('KEY')) }} select '{{ env_var('KEY') }}'::int as id");

        Result result = varve.run(List.of("run"), events::add);

        assertThat(events).contains(new Event.Output("*****"));
        assertThat(events + " " + result).doesNotContain("zq7plant");
    }

    @Test
    void anInterruptStopsTheCommand() {
        project.write("models/orders.sql", ENDLESS);
        Thread caller = Thread.currentThread();

        Result result = varve.run(List.of("run"), event -> {
            if (event instanceof Event.NodeStarted) {
                caller.interrupt();
            }
        });

        assertThat(Thread.interrupted()).isTrue();
        assertThat(result.failure().code()).isEqualTo("CANCELLED");
    }

    @Test
    void aListenerThatThrowsStopsTheCommand() {
        project.write("models/orders.sql", ENDLESS);
        IllegalStateException thrown = new IllegalStateException();

        assertThatThrownBy(() -> varve.run(List.of("run"), event -> {
                    if (event instanceof Event.NodeStarted) {
                        throw thrown;
                    }
                }))
                .isSameAs(thrown);
        assertThat(project.results()).containsEntry("totals", "skipped");
    }

    @Test
    void everyStatusOfTheEngineHasItsCounterpart() {
        assertThat(Arrays.toString(Event.Status.values())).isEqualTo(Arrays.toString(NodeStatus.values()));
    }
}
