package dev.varve.trials;

import static dev.varve.testing.TestDatabase.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.format.Json;
import dev.varve.testing.CommandResult;
import dev.varve.testing.TestProject;
import dev.varve.testing.TestWarehouse;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A project whose first night is built and whose second is due, for a fault to strike. Its nodes form a chain: a seed,
 * an incremental model that appends, a snapshot, a table and a view.
 */
final class NightlyBuild implements AutoCloseable {
    private static final String RELATIONS = """
            select table_schema || '.' || table_name from information_schema.tables
            where table_schema not in ('pg_catalog', 'information_schema') and table_type <> 'LOCAL TEMPORARY'
            order by 1""";
    private static final String HISTORY =
            "select plan, dbt_valid_to is null from analytics.history order by dbt_valid_from";

    final TestProject project;
    private final List<List<Object>> relations;

    /** What happens while the build stands still. */
    interface Fault {
        void strike(Process build) throws Exception;
    }

    NightlyBuild(TestWarehouse warehouse, Path folder) {
        project = new TestProject(warehouse, folder)
                .write("dbt_project.yml", """
                        name: app
                        profile: app
                        seeds: {+post-hook: "{{ pause() }}"}
                        models: {+post-hook: "{{ pause() }}"}
                        snapshots: {+post-hook: "{{ pause() }}"}
                        """)
                // More than a pipe holds, so the node stands still inside its transaction until the test reads on.
                .write("macros/pause.sql", """
                        {% macro pause() %}
                          {% if execute and env_var('PAUSE_IN', '') == this.name %}
                            {{ print('paused') }}{{ print('.' * 2000000) }} {{ env_var('THEN', 'select 1') }}
                          {% endif %}
                        {% endmacro %}""")
                .write("seeds/plans.csv", "id,plan\n1,free\n")
                .write("models/loads.sql", "{{ config(materialized='incremental') }} select * from {{ ref('plans') }}")
                .write("snapshots/history.sql", """
                        {% snapshot history %}
                        {{ config(unique_key='id', strategy='check', check_cols='all') }}
                        select id, max(plan) as plan from {{ ref('loads') }} group by id
                        {% endsnapshot %}""")
                .write(
                        "models/totals.sql",
                        "{{ config(materialized='table') }} select count(*) as n from {{ ref('history') }}")
                .write("models/report.sql", "select n from {{ ref('totals') }}");
        project.run("build").succeeds();
        relations = project.query(RELATIONS);
        project.write("seeds/plans.csv", "id,plan\n1,team\n");
    }

    /** The second night's build as a process, which will stand still once this node has written and not committed. */
    ProcessBuilder pausedIn(String node) {
        ProcessBuilder command = project.process("build");
        command.environment().put("PAUSE_IN", node);
        return command;
    }

    static CommandResult suffer(ProcessBuilder command, Fault fault) throws Exception {
        Process build = command.start();
        try (BufferedReader output = build.inputReader(UTF_8)) {
            StringBuilder before = new StringBuilder();
            for (String line = output.readLine(); !"paused".equals(line); line = output.readLine()) {
                assertThat(line).as("a pause in:%n%s", before).isNotNull();
                before.append(line).append('\n');
            }
            fault.strike(build);
            String after =
                    output.lines().filter(line -> !line.startsWith("...")).collect(Collectors.joining("\n"));
            return new CommandResult("build", build.waitFor(), before + after, "")
                    .neverSays("INTERNAL_ERROR", "Exception");
        } finally {
            build.destroyForcibly();
        }
    }

    void assertOnlyFirstNightInHistory() {
        assertThat(project.query(HISTORY)).containsExactly(row("free", true));
    }

    /** The artifacts are whole, and {@code retry} then leaves all as an untroubled night would have. */
    void assertRetryFinishes() throws IOException {
        assertThat(files(".*\\.json")).isNotEmpty().allSatisfy(Json::read);
        project.run("retry").succeeds();
        assertSecondNightBuilt();
    }

    void assertSecondNightBuilt() throws IOException {
        assertThat(project.query(HISTORY)).containsExactly(row("free", false), row("team", true));
        assertThat(project.query("select plan from analytics.loads order by 1"))
                .as("each night appended once")
                .containsExactly(row("free"), row("team"));
        assertThat(project.query("select n from analytics.report")).containsExactly(row(2));
        assertThat(project.query(RELATIONS)).isEqualTo(relations);
        assertThat(files(".*(\\.tmp|unfinished.*)")).isEmpty();
        project.run("history check").succeeds();
    }

    private List<Path> files(String name) throws IOException {
        try (Stream<Path> paths = Files.walk(project.root().resolve("target"))) {
            return paths.filter(path -> path.getFileName().toString().matches(name))
                    .toList();
        }
    }

    @Override
    public void close() {
        project.close();
    }
}
