package dev.varve.engine.freshness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FreshnessTest {
    private static final String SOURCES = """
            sources:
              - name: raw
                config: {loaded_at_field: at_time, freshness: {warn_after: {count: 1, period: day}}}
                tables:
                  - {name: loads}
                  - {name: vacant, identifier: loads, config: {freshness: {filter: 1 = 0, error_after: {count: 1, period: hour}}}}
                  - {name: absent}
                  - {name: dated, identifier: loads, config: {loaded_at_field: cast(at_time as date)}}
            """;

    @TempDir
    Path folder;

    private TestProject project(Engine engine) {
        return new TestProject(engine, folder)
                .write("models/sources.yml", SOURCES)
                .sql("create schema raw; create table raw.loads as select timestamp '2020-01-02 03:04:05' as at_time");
    }

    @Test
    void aClosingHookSeesWhatWasMeasured() {
        try (TestProject project = project(Engine.DUCKDB)) {
            project.write("dbt_project.yml", """
                    name: app
                    profile: app
                    on-run-end: "{% for r in results %}{{ print([r.max_loaded_at.year, r.age > 0, r.snapshotted_at > r.max_loaded_at]) }}{{ print(tojson(r.to_dict().max_loaded_at)) }}{% endfor %}"
                    """);

            project.run("source freshness -s source:raw.loads")
                    .succeeds()
                    .says("[2020, True, True]", "\"2020-01-02T03:04:05");
        }
    }

    @ParameterizedTest
    @EnumSource
    void writesDbtsArtifact(Engine engine) {
        try (TestProject project = project(engine)) {
            project.run("source freshness -s source:raw.loads -o out.json")
                    .succeeds()
                    .says("1 of 1 WARN freshness of raw.loads");

            assertThat(project.json("out.json", "metadata", "dbt_schema_version")
                            .toString())
                    .endsWith("sources/v3.json");
            assertThat(project.json("out.json", "results", 0, "max_loaded_at")).isEqualTo("2020-01-02T03:04:05+00:00");
            assertThat(project.json("out.json", "results", 0, "criteria", "warn_after"))
                    .isEqualTo(Map.of("count", 1L, "period", "day"));
            assertThat((Double) project.json("out.json", "results", 0, "max_loaded_at_time_ago_in_s"))
                    .isGreaterThan(86_400);
        }
    }

    @ParameterizedTest
    @EnumSource
    void anEmptySourceIsStaleAndAnUnreadableOneAnError(Engine engine) {
        try (TestProject project = project(engine)) {
            project.run("source freshness")
                    .exits(1)
                    .says(
                            "ERROR STALE freshness of raw.vacant",
                            "no loaded rows",
                            "ERROR freshness of raw.absent",
                            "FRESHNESS_INVALID_RESULT");

            assertThat((List<?>) project.json("target/sources.json", "results")).hasSize(2);
        }
    }

    @Test
    void aProjectCanOverrideTheQuery() {
        try (TestProject project = project(Engine.DUCKDB)) {
            project.write(
                    "macros/m.sql",
                    "{% macro collect_freshness(source, loaded_at_field, filter) %}{{ return(run_query('select now(), now()')) }}{% endmacro %}");

            project.run("source freshness").succeeds().says("PASS freshness of raw.absent");
        }
    }
}
