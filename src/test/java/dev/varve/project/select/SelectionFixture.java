package dev.varve.project.select;

import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A small project: {@code raw.events -> stg_events -> sessions -> report}, and {@code countries -> sessions}. */
abstract class SelectionFixture {
    static final String PROPERTIES = """
            sources:
              - {name: raw, schema: raw, tables: [{name: events, config: {tags: [loaded]}}]}
            groups:
              - {name: finance, owner: {name: Finance}}
            exposures:
              - {name: board, type: dashboard, owner: {name: Finance}, depends_on: ["ref('report')"]}
            models:
              - name: stg_events
                columns: [{name: id, data_tests: [{unique: {name: one_parent, config: {severity: warn}}}]}]
              - name: report
                description: The report.
                config: {group: finance, access: public, meta: {tier: gold}}
            unit_tests:
              - {name: adds_up, model: report, given: [{input: "ref('sessions')", rows: []}], expect: {rows: []}}
            """;

    TestProject project;

    @BeforeEach
    void writeProject(@TempDir Path root) {
        project = new TestProject(Engine.DUCKDB, root)
                .write("seeds/countries.csv", "id\n1\n")
                .write("models/staging/stg_events.sql", "select * from {{ source('raw', 'events') }}")
                .write("models/marts/sessions.sql", """
                        {{ config(materialized='table', tags=['nightly']) }}
                        select * from {{ ref('stg_events') }}, {{ ref('countries') }}""")
                .write("models/marts/finance/report.sql", "select * from {{ ref('sessions') }}")
                .write("models/retired.sql", "{{ config(enabled=false) }} select 1")
                .write("analyses/musing.sql", "select 1")
                .write("tests/two_parents.sql", "select * from {{ ref('sessions') }}, {{ ref('countries') }}")
                .write("models/properties.yml", PROPERTIES);
    }

    @AfterEach
    void close() {
        project.close();
    }

    List<String> ls(String flags) {
        return project.run("ls -q " + flags).succeeds().lines();
    }

    /** The names that these flags select, sorted, with spaces between them. */
    String names(String flags) {
        return ls("--output name " + flags).stream().sorted().collect(Collectors.joining(" "));
    }
}
