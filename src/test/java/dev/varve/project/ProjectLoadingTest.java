package dev.varve.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.format.Plain;
import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectLoadingTest {
    @TempDir
    Path root;

    private TestProject project;

    @BeforeEach
    void create() {
        project = new TestProject(Engine.DUCKDB, root);
    }

    @AfterEach
    void close() {
        project.close();
    }

    private Object node(String id, Object... keys) {
        List<Object> path = new ArrayList<>(List.of("nodes", id));
        Collections.addAll(path, keys);
        return project.json("target/manifest.json", path.toArray());
    }

    private void settings(String more) {
        project.write("dbt_project.yml", "name: app\nprofile: app\n" + more);
    }

    @Test
    void varsCanLiveInTheirOwnFileAndThenConfigureTheProject() {
        settings("models: {+schema: \"{{ var('area') }}\"}\n");
        project.write("vars.yml", "vars: {area: sales}").write("models/a.sql", "{{ config(alias=var('area')) }}");

        project.run("parse").succeeds();
        assertThat(node("model.app.a", "relation_name").toString()).endsWith("\"analytics_sales\".\"sales\"");

        settings("vars: {other: 1}\n");
        project.run("parse").exits(2).says("vars.yml:1", "one of the two files");
    }

    @Test
    void aVarThatHoldsJinjaStaysAsWrittenInAPropertiesFile() {
        settings("vars: {input: \"{{ ref('b') }}\"}\n");
        project.write("models/a.sql", "select 1")
                .write("models/a.yml", "models: [{name: a, config: {meta: {reads: \"{{ var('input') }}\"}}}]");

        project.run("parse").succeeds();

        assertThat(node("model.app.a", "meta", "reads")).isEqualTo("{{ ref('b') }}");
    }

    @Test
    void aCustomKeyThatOnlyBeginsLikeAKnownOneIsNoMisspelling() {
        project.write("tests/a.sql", "{{ config(error_msg='Too few') }} select 1")
                .run("parse --warn-error")
                .succeeds();
    }

    @Test
    void readsFilesAsEditorsSaveThem() {
        project.write("dbt_project.yml", "\uFEFFname: app\r\nprofile: app\r\n")
                .write("models/a.SQL", "\uFEFFselect 1 as id\r\n")
                .write("models/a.yaml", "\uFEFFmodels:\r\n  - name: a\r\n    description: Größe\r\n    columns:\r\n")
                .write("models/empty.yml", "")
                .write("models/comment.yml", "# models:\n")
                .write("models/.#a.sql", "{{ lock");
        project.run("parse --warn-error").succeeds();
        assertThat(node("model.app.a", "raw_code")).isEqualTo("select 1 as id");
        assertThat(node("model.app.a", "description")).isEqualTo("Größe");
    }

    @Test
    void refusesAnotherEncodingByTheFilesName() throws IOException {
        project.write("models/a.sql", "");
        Files.writeString(root.resolve("models/a.sql"), "select 'é'", StandardCharsets.ISO_8859_1);
        project.run("parse").exits(2).says("[NOT_UTF8]", "models/a.sql");
    }

    @Test
    void rendersOnlyTheChosenTargetOfTheProfile() {
        project.write("models/a.sql", "select 1").write("profiles.yml", """
                app:
                  target: "{{ env_var('STAGE') }}"
                  outputs:
                    ci: {type: postgres, host: localhost, user: u, password: "a{%b", port: 1, dbname: d, schema: "{{ var('s') }}", threads: "{{ env_var('N') }}"}
                    prod: {type: postgres, password: "{{ env_var('UNSET') }}"}
                """);
        project.run("parse --vars 's: mine'", Map.of("STAGE", "ci", "N", "3")).succeeds();
        assertThat(node("model.app.a", "relation_name")).isEqualTo("\"d\".\"mine\".\"a\"");
    }

    @Test
    void findsTheProfileInTheHomeFolder() {
        project.write(".dbt/profiles.yml", project.read("profiles.yml")).delete("profiles.yml");
        project.run("parse").succeeds();
    }

    @Test
    void theVersionCheckCanBeSwitchedOff() {
        settings("require-dbt-version: '>=9.0.0'");
        project.run("parse").exits(2);
        project.run("parse --no-version-check").succeeds();
    }

    @Test
    void customKeysPassInSilence() {
        project.write("models/a.sql", "{{ config(owner='me', cluster_by=['id'], transient=true) }}");
        project.run("parse --warn-error").succeeds();
        assertThat(node("model.app.a", "config", "owner")).isEqualTo("me");
    }

    @Test
    void anOverrideOfTheDispatchedNameMacroIsHonoured() {
        settings("quoting: {identifier: false}");
        project.write("models/a.sql", "{{ config(schema='own') }}")
                .write(
                        "macros/m.sql",
                        "{% macro default__generate_schema_name(custom, node) %} {{ custom }}_{{ node.name }} {% endmacro %}");
        project.run("parse").succeeds();
        assertThat((String) node("model.app.a", "relation_name")).endsWith(".\"own_a\".a");
    }

    @Test
    void aPackagesRefFindsTheRootProjectFirstUnlessAFlagSaysOtherwise() {
        project.write("dbt_packages/kit/dbt_project.yml", "name: kit\nmodels: {+schema: kit}")
                .write("dbt_packages/kit/models/base.sql", "select 1")
                .write("dbt_packages/kit/models/top.sql", "{{ ref('base') }}")
                .write("models/base.sql", "select 2");
        project.run("parse").succeeds();
        assertThat(node("model.kit.top", "depends_on", "nodes")).isEqualTo(List.of("model.app.base"));
        settings("flags: {require_ref_searches_node_package_before_root: true}");
        project.run("parse").succeeds();
        assertThat(node("model.kit.top", "depends_on", "nodes")).isEqualTo(List.of("model.kit.base"));
    }

    @Test
    void propertiesCanEnableWhatTheProjectDisables() {
        settings("models: {+enabled: false}");
        project.write("models/a.sql", "select 1")
                .write("models/b.sql", "select 2")
                .write("models/a.yml", "models: [{name: a, config: {enabled: true}}]");
        assertThat(project.run("ls -q").succeeds().lines()).containsExactly("app.a");
    }

    @Test
    void jinjaInPropertiesStaysInTheUnrenderedConfigWhenAsked() {
        settings("flags: {state_modified_compare_more_unrendered_values: true}");
        project.write("models/a_v1.sql", "select 1")
                .write("models/a.yml", "models: [{name: a, versions: [{v: 1, config: {alias: '{{ target.name }}'}}]}]");
        project.run("parse").succeeds();
        assertThat(node("model.app.a.v1", "alias")).isEqualTo("dev");
        assertThat(node("model.app.a.v1", "unrendered_config")).isEqualTo(Map.of("alias", "{{ target.name }}"));
    }

    @Test
    void aForeignKeyToTheSameModelIsNoCycle() {
        project.write("models/a.sql", "select 1 as id").write("models/a.yml", """
                models: [{name: a, columns: [{name: id, constraints: [{type: foreign_key, to: ref('a'), to_columns: [id]}]}]}]
                """);
        project.run("parse").succeeds();
        assertThat(node("model.app.a", "depends_on", "nodes")).isEqualTo(List.of());
    }

    @Test
    void aLargeProjectGivesTheSameManifestAndTheSameFirstErrorEachTime() {
        for (int i = 1000; i < 1400; i++) {
            project.write(
                    "models/m" + i + ".sql",
                    "{{ config(tags='t" + i + "') }}" + (i == 1000 ? "" : "{{ ref('m" + (i - 1) + "') }}"));
        }
        project.run("parse").succeeds();
        assertThat(Plain.map(project.json("target/manifest.json", "nodes")).keySet().stream()
                        .toList())
                .hasSize(400)
                .isSorted();
        assertThat(node("model.app.m1399", "tags")).isEqualTo(List.of("t1399"));
        project.write("models/m1200.sql", "{% if %}").write("models/m1201.sql", "{% if %}");
        project.run("parse").exits(2).says("m1200.sql").neverSays("m1201.sql");
    }

    @Test
    void parsesAnotherWarehousesNamesForDatabaseAndSchema() {
        project.write(
                        "profiles.yml",
                        "app: {target: dev, outputs: {dev: {type: bigquery, project: main, dataset: dev}}}")
                .write("models/a.sql", "{{ config(project='other', dataset='marts') }}")
                .write("models/a.yml", "sources: [{name: raw, project: lake, dataset: landing, tables: [{name: t}]}]");
        project.run("parse").succeeds();
        assertThat(List.of(node("model.app.a", "database"), node("model.app.a", "schema")))
                .containsExactly("other", "dev_marts");
        assertThat(project.json("target/manifest.json", "sources", "source.app.raw.t", "schema"))
                .isEqualTo("landing");
    }
}
