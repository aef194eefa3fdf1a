package dev.varve.project.select;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StateSelectionTest extends SelectionFixture {
    @BeforeEach
    void keepStateOfAnotherTarget() {
        ls("--target prod");
        project.copy("target", "state");
    }

    @Test
    void underItsFlagTheValueThatAConfigCallRendersToIsNoChange() {
        project.write(
                        "dbt_project.yml",
                        project.read("dbt_project.yml")
                                + "\nflags: {state_modified_compare_more_unrendered_values: true}")
                .write(
                        "models/shaped.sql",
                        "{{ config(materialized=('table' if target.name == 'prod' else 'view')) }} select 1");
        keepStateOfAnotherTarget();

        assertThat(selected("state:modified")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tier: gold              | tier: tin                                  | configs  | report
            severity: warn          | severity: error                            | configs  | one_parent
            group: finance, access  | alias: other, group: finance, access       | relation | report
            schema: raw,            | schema: landing,                           | relation | raw.events
            expect: {rows: []}      | expect: {rows: [{id: 1}]}                  |          | adds_up
            type: dashboard         | type: notebook                             |          | board
            description: The report | description: Other words                   |          | ''
            group: finance, access  | tags: [new], access                        |          | ''
            """)
    void noticesAnEditedProperty(String before, String after, String aspect, String expected) {
        project.write("models/properties.yml", PROPERTIES.replace(before, after));

        assertThat(selected("state:modified")).isEqualTo(expected);
        assertThat(selected("state:modified.body,resource_type:model")).isEmpty();
        if (aspect != null) {
            assertThat(selected("state:modified." + aspect)).isEqualTo(expected);
        }
    }

    @Test
    void descriptionsCountOnlyWhereTheyArePersistedAndDatesSurviveTheManifest() {
        String persisted = PROPERTIES.replace("tier: gold}", "since: 2024-01-31}, persist_docs: {relation: true}");
        keepState(persisted);
        assertThat(selected("state:modified")).isEmpty();

        project.write("models/properties.yml", persisted.replace("The report.", "Other words."));

        assertThat(selected("state:modified.persisted_descriptions")).isEqualTo("report");
    }

    @Test
    void aContractChangesWithItsColumns() {
        String contracted = PROPERTIES
                .replace("access: public", "contract: {enforced: true}")
                .replace("description: The report.", "columns: [{name: id, data_type: int}]");
        keepState(contracted);
        assertThat(selected("state:modified.contract")).isEmpty();

        project.write("models/properties.yml", contracted.replace("int}]", "int}, {name: more, data_type: text}]"));

        assertThat(selected("state:modified.contract")).isEqualTo("report");
    }

    @Test
    void builtInMacrosOfAnotherToolAreNoChangeButAnOverrideIs() {
        project.write("state/manifest.json", project.read("state/manifest.json").replace("{% ", "{%  "));
        assertThat(selected("state:modified")).isEmpty();

        project.write("macros/own.sql", "{% macro default__test_unique(model, column_name) %}select 1{% endmacro %}");

        assertThat(selected("state:modified.macros")).isEqualTo("one_parent");
    }

    @Test
    void aSecretIsHiddenInTheManifestAndIsNoChange() {
        Map<String, String> secret = Map.of("DBT_ENV_SECRET_KEY", "hunter22");
        String command = "ls -q --vars '{key: hunter22}'";
        project.write("models/keyed.sql", "{{ config(meta={'key': var('key')}) }} select 1");
        project.run(command, secret).succeeds();
        project.copy("target", "state");

        assertThat(project.read("state/manifest.json")).doesNotContain("hunter22");
        assertThat(project.run(command + " -s state:modified --state state", secret)
                        .succeeds()
                        .lines())
                .isEmpty();
    }

    @Test
    void aNewNodeIsNeitherOldNorUnmodified() {
        project.write("models/marts/added.sql", "select 1");

        assertThat(selected("state:new")).isEqualTo("added");
        assertThat(selected("state:old,state:unmodified,marts")).isEqualTo("report sessions");
    }

    @Test
    void selectsByEarlierResultsAndFreshness() {
        project.write("state/run_results.json", artifact("run-results/v6", "model.app.report", "status", "error"));
        assertThat(selected("result:error")).isEqualTo("report");
        assertThat(selected("result:success")).isEmpty();

        loadedAt("state", "2024-01-01T12:00:00+02:00");
        loadedAt("target", "2024-01-01T10:00:00Z");
        assertThat(selected("source_status:fresher")).isEmpty();
        loadedAt("target", "2024-01-01T11:00:00+00:00");
        assertThat(selected("source_status:fresher+1")).isEqualTo("raw.events stg_events");
    }

    @Test
    void saysWhatIsWrongWithAState() {
        String manifest = project.read("state/manifest.json");
        String command = "ls -s state:modified --state state";

        project.run("ls -s state:modifed --state state").exits(2).says("Did you mean 'modified'");
        project.run("ls -s state:new --state elsewhere").exits(2).says("STATE_MISSING", "elsewhere");
        project.write("state/manifest.json", manifest.replace("/v12.json", "/v20.json"));
        project.run(command).exits(2).says("STATE_VERSION", "too new");
        project.write("state/manifest.json", manifest.substring(0, manifest.length() / 2));
        project.run(command).exits(2).says("STATE_DAMAGED", "cut short");
        project.write("state/manifest.json", "[]");
        project.run(command).exits(2).says("STATE_DAMAGED");
    }

    @Test
    void aStateInTheTargetFolderIsReadBeforeItIsReplaced() {
        project.write("models/marts/finance/report.sql", "select 2 from {{ ref('sessions') }}");

        project.run("ls -s state:modified --state target").succeeds().says("app.marts.finance.report", "Keep a copy");
    }

    private void keepState(String properties) {
        project.write("models/properties.yml", properties);
        keepStateOfAnotherTarget();
    }

    private void loadedAt(String folder, String time) {
        project.write(folder + "/sources.json", artifact("sources/v3", "source.app.raw.events", "max_loaded_at", time));
    }

    private static String artifact(String schema, String id, String key, String value) {
        return """
                {"metadata": {"dbt_schema_version": "https://schemas.getdbt.com/dbt/%s.json"},
                 "results": [{"unique_id": "%s", "%s": "%s"}]}""".formatted(schema, id, key, value);
    }

    private String selected(String selection) {
        return names("--state state --indirect-selection empty -s " + selection);
    }
}
