package dev.varve.engine.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.format.Plain;
import dev.varve.testing.CommandResult;
import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What the server answers and refuses, without a browser. */
class ServerTest {
    private static final String AS_OF = "/api/history/as-of?snapshot=notes";

    @TempDir
    Path folder;

    private TestProject built(Engine engine) {
        TestProject project = new TestProject(engine, folder)
                .write("models/current.sql", "select id, 'note ' || id as note from generate_series(1, 5) as ids (id)")
                .write("snapshots/notes.yml", """
                        snapshots:
                          - {name: notes, relation: "ref('current')", config: {unique_key: id, strategy: check, check_cols: all}}
                        """);
        project.run("build").succeeds();
        return project;
    }

    @ParameterizedTest
    @EnumSource
    void answersEveryQuestionAndCapsRows(Engine engine) {
        try (TestProject project = built(engine);
                Served served = new Served(project, "--max-rows 3 --debug")) {
            Served.Reply table = served.get(AS_OF);
            assertThat(Plain.list(table.json().get("rows"))).as(table.body()).hasSize(3);
            assertThat(table.json()).containsEntry("more", true);
            assertThat(served.get("/api/history/timeline?snapshot=notes&key=4").body())
                    .contains("note 4");
            assertThat(served.get("/api/history/records?snapshot=notes").json()).containsEntry("key", List.of("id"));
            assertThat(served.get("/api/history/growth?snapshot=notes").body()).contains("\"added\": 5");
            assertThat(served.get("/api/history/findings?snapshot=notes").json())
                    .containsEntry("findings", List.of());
            assertThat(served.get("/api/runs").json()).containsKey("snapshot.app.notes");

            assertThat(served.get("/api/history/timeline?snapshot=notes&key=1%27%20or%20%27secretive")
                            .json())
                    .containsEntry("versions", List.of());
            assertThat(served.get("/api/history/records?snapshot=nots").body()).contains("Did you mean 'notes'");
            assertThat(served.get("/api/history/records").status()).isEqualTo(400);
            assertThat(served.output() + project.read("logs/dbt.log")).doesNotContain("secretive");
        }
    }

    @ParameterizedTest
    @EnumSource
    void onlyReadsAndCapsQueryTime(Engine engine) {
        String slow = engine == Engine.DUCKDB
                ? "select sum(hash(n)) from range(1000000000000) t (n)"
                : "select pg_sleep(600)";
        try (TestProject project = built(engine)) {
            project.write(
                    "snapshots/notes.yml",
                    project.read("snapshots/notes.yml").replace("strategy: check", "strategy: odd"));
            for (String statement : List.of("drop table analytics.notes", slow)) {
                project.write("macros/odd.sql", """
                        {%% macro snapshot_odd_strategy(node, stored, source, config, exists) %%}
                        {%% do run_query('%s') %%}
                        {%% endmacro %%}""".formatted(statement));
                try (Served served = new Served(project, "--query-timeout 1")) {
                    assertThat(served.get(AS_OF).body())
                            .containsPattern(statement.equals(slow) ? "QUERY_TIMED_OUT" : "read-only");
                }
            }
            assertThat(project.query("select id from analytics.notes")).hasSize(5);
        }
    }

    @Test
    void servesNothingElseAndNoOneElse() {
        try (TestProject project = built(Engine.DUCKDB);
                Served served = new Served(project, "--allowed-host Docs.example.invalid")) {
            assertThat(served.get("/").body()).contains("snapshot.app.notes", "data-live=\"true\"");
            assertThat(served.get("/manifest.json").json()).containsKey("nodes");
            for (String path : List.of(
                    "/../profiles.yml", "/%2e%2e/profiles.yml", "/run_results.json", "/compiled/", "/catalog.json")) {
                assertThat(served.get(path).status()).as(path).isEqualTo(404);
            }
            for (String host : List.of("other.example.invalid", "localhost.example.invalid:" + served.port, "")) {
                assertThat(served.send("GET /", "Host: " + host).status())
                        .as(host)
                        .isEqualTo(403);
            }
            assertThat(served.send("GET /", "Host: docs.example.invalid").status())
                    .isEqualTo(200);
            assertThat(served.send("HEAD /", "Host: localhost")).isEqualTo(new Served.Reply(200, ""));
            assertThat(served.send("POST " + AS_OF, "Host: localhost").status()).isEqualTo(405);
            assertThat(served.send("GET " + AS_OF, "Host: localhost", "Sec-Fetch-Site: cross-site")
                            .status())
                    .isEqualTo(403);

            project.run("docs serve --no-browser --port " + served.port)
                    .exits(2)
                    .says("ADDRESS_UNAVAILABLE", "--port");
            project.run("docs serve --port 70000").exits(2).says("--port must be from 0 to 65535");
        }
    }

    @Test
    void buildsGoOnBetweenRequestsAndABusyFileIsSaid() throws IOException, InterruptedException {
        try (TestProject project = built(Engine.DUCKDB);
                Served served = new Served(project, "")) {
            assertThat(served.get(AS_OF).body()).contains("note 5");
            project.write("models/current.sql", "select cast(1 as bigint) as id, 'rewritten' as note");
            CommandResult.of(project.process("build")).succeeds();
            assertThat(served.get(AS_OF).body()).contains("rewritten");

            project.write(
                    "models/slow.sql",
                    "{{ config(materialized='table') }} select sum(hash(n)) from range(1000000000000) t (n)");
            Process build = project.process("run -s slow").start();
            try {
                while (build.isAlive() && !project.read("logs/dbt.log").contains("1000000000000")) {
                    LockSupport.parkNanos(20_000_000);
                }
                assertThat(served.get(AS_OF).json()).containsEntry("code", "DATABASE_LOCKED");
            } finally {
                build.destroyForcibly().waitFor();
            }
        }
    }

    @Test
    void aSecretThatIsPartOfANameLeavesIdsWhole() {
        try (TestProject project = built(Engine.DUCKDB)) {
            project.run("docs generate --vars 'DBT_ENV_SECRET_USER: note'").succeeds();

            assertThat(project.read("target/index.html")).contains("\"id\": \"snapshot.app.notes\"", "'***** '");
        }
    }

    @Test
    void keepsTheStatusesOfABuildThatDbtMade() {
        try (TestProject project = built(Engine.DUCKDB)) {
            project.delete("target/last_runs.jsonl").run("docs generate").succeeds();

            assertThat(project.read("target/index.html")).contains("\"snapshot.app.notes\": [\"success\"");
        }
    }
}
