package dev.varve.engine.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.format.Json;
import dev.varve.format.Plain;
import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoggingTest {
    @TempDir
    Path root;

    private TestProject project;

    @BeforeEach
    void createProject() {
        project = new TestProject(Engine.DUCKDB, root)
                .write("seeds/ids.csv", "id\n1\n1\n")
                .write("models/copy.sql", "select * from {{ ref('ids') }}")
                .write("models/last.sql", "select * from {{ ref('copy') }}")
                .write("models/schema.yml", "models: [{name: copy, columns: [{name: id, data_tests: [unique]}]}]");
    }

    @AfterEach
    void closeProject() {
        project.close();
    }

    @Test
    void progressAndSummaryAreInDbtsFormat() {
        List<String> lines = project.run("build").exits(1).lines().stream()
                .map(line ->
                        line.substring(8).strip().replaceAll("\\.{3,}", "...").replaceAll(" in [\\d.]+s]", "]"))
                .toList();
        assertThat(lines)
                .containsSubsequence(
                        "Concurrency: 2 threads (target='dev')",
                        "1 of 4 START seed file analytics.ids ... [RUN]",
                        "1 of 4 OK loaded seed file analytics.ids ... [INSERT 2]",
                        "2 of 4 OK created sql view model analytics.copy ... [OK]",
                        "3 of 4 FAIL 1 unique_copy_id ... [FAIL 1]",
                        "4 of 4 SKIP relation analytics.last ... [SKIP]",
                        "Completed with 1 error, 0 partial successes, and 0 warnings:",
                        "Failure in test unique_copy_id (models/schema.yml)",
                        "compiled code at target/compiled/app/models/schema.yml/unique_copy_id.sql",
                        "Done. PASS=2 WARN=0 ERROR=1 SKIP=1 NO-OP=0 TOTAL=4");
    }

    @Test
    void jsonLinesCarryWhatOrchestratorsRead() {
        Map<Object, Map<String, Object>> byName = new HashMap<>();
        for (String line : project.run("build --log-level debug", Map.of("DBT_LOG_FORMAT", "json"))
                .lines()) {
            Map<String, Object> event = Plain.map(Json.parse("the log", line));
            assertThat(Plain.map(event.get("info")))
                    .containsEntry(
                            "invocation_id", project.json("target/run_results.json", "metadata", "invocation_id"));
            byName.put(Plain.map(event.get("info")).get("name"), event);
        }
        assertThat(byName)
                .containsKeys(
                        "NodeStart", "NodeFinished", "LogSeedResult", "LogModelResult", "SQLQuery", "CommandCompleted");
        assertThat(Plain.map(byName.get("LogTestResult").get("info")))
                .containsEntry("code", "Q007")
                .containsEntry("level", "error");
        Map<String, Object> data = Plain.map(byName.get("LogTestResult").get("data"));
        assertThat(data).containsEntry("num_failures", 1L).containsEntry("attached_node", "model.app.copy");
        assertThat(Plain.map(data.get("node_info")))
                .containsEntry("node_status", "fail")
                .containsEntry("resource_type", "test");
    }

    @Test
    void quietShowsOnlyErrorsWhileTheFileHasTheStatements() {
        assertThat(project.run("seed -q").succeeds().output()).isEmpty();
        project.run("build -q").exits(1).says("FAIL 1").neverSays("START", "Done.");
        assertThat(project.read("logs/dbt.log"))
                .contains("[debug]", "On model.app.copy:", "Done. PASS=2")
                .doesNotContain("\033");
    }

    @Test
    void aFullLogIsSetAside() {
        project.run("parse --log-path elsewhere").succeeds();
        String first = project.read("elsewhere/dbt.log");
        project.run("parse --log-path elsewhere --log-file-max-bytes 10").succeeds();
        assertThat(project.read("elsewhere/dbt.log.1")).isEqualTo(first);
        assertThat(root.resolve("logs")).doesNotExist();
    }

    @Test
    void warningsAreShownSilencedOrMadeErrorsByName() {
        project.run("snapshot").succeeds().says("WARNING", "Nothing to do");
        project.run("snapshot --warn-error").exits(2).says("WARNING_AS_ERROR", "NothingToDo");
        project.run("snapshot --warn-error-options '{error: all, warn: [NothingToDo]}'")
                .succeeds()
                .says("Nothing to do");
        project.run("snapshot --warn-error-options '{error: [Deprecations], silence: [NothingToDo]}'")
                .succeeds()
                .neverSays("Nothing to do");
        project.write(
                "dbt_project.yml", "{name: app, profile: app, flags: {warn_error_options: {include: [NothingToDo]}}}");
        project.run("snapshot").exits(2);
    }

    @Test
    void aMinorWarningBecomesAnErrorOnlyIfTheProjectAsks() {
        project.run("parse").succeeds();
        project.run("parse --state target --warn-error").succeeds().says("WARNING");
        project.write(
                "dbt_project.yml",
                "{name: app, profile: app, flags: {require_all_warnings_handled_by_warn_error: true}}");
        project.run("parse --state target --warn-error").exits(2).says("WarnStateTargetEqual");
    }

    @Test
    void aSecretThatIsAlsoANameLeavesStateAndRetryWorking() {
        Map<String, String> secret = Map.of("DBT_ENV_SECRET_USER", "prod");
        project.write("models/products.sql", "select * from products")
                .run("run -t prod -s products", secret)
                .exits(1);
        project.sql("create table products (id integer)").run("retry", secret).succeeds();
        assertThat(project.json("target/manifest.json", "nodes", "model.app.products", "schema"))
                .isEqualTo("prod");
        assertThat(project.json("target/manifest.json", "nodes", "model.app.products", "raw_code"))
                .isEqualTo("select * from products");
    }

    @Test
    void secretsReachNoLogOrResult() {
        String secret = "s3cr\"et";
        project.write("models/leak.sql", "{{ log(var('key'), info=true) }} select cast('{{ var('key') }}' as integer)")
                .write("dbt_project.yml", "{name: app, profile: app, models: {+materialized: table}}");
        for (String format : List.of("text", "json")) {
            project.run(
                            List.of("run", "-s", "leak", "--debug", "--log-format", format, "--vars", "key: " + secret),
                            Map.of("DBT_ENV_SECRET_KEY", secret))
                    .exits(1)
                    .says("*****")
                    .neverSays("s3cr");
        }
        for (String file : List.of("logs/dbt.log", "target/run_results.json", "target/manifest.json")) {
            assertThat(project.read(file)).as(file).doesNotContain("s3cr");
        }
    }
}
