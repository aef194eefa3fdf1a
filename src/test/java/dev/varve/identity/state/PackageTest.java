package dev.varve.identity.state;

import static dev.varve.identity.state.Event.merge;
import static dev.varve.identity.state.Event.sighting;
import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The bundled package as a part of a user's project. */
class PackageTest {
    private static final String LIST = "ls -q --resource-type model --output name";

    @TempDir
    Path folder;

    @Test
    void needsNoDepsAndDoesNotDisturbThem() {
        try (IdentityProject app = new IdentityProject(Engine.DUCKDB, folder)) {
            app.run("deps").succeeds();
            assertThat(app.run(LIST).succeeds().lines()).hasSize(7).contains("snowplow_identities_id_changes");

            app.project
                    .write("packages.yml", "packages: [{local: shared}]")
                    .write("shared/dbt_project.yml", "name: shared")
                    .write("shared/packages.yml", "packages: [{package: varve/snowplow_identities, version: 1.0.0}]");
            app.run(LIST).exits(2).says("PACKAGES_NOT_INSTALLED");
            app.run("deps").succeeds();
            assertThat(app.run(LIST).succeeds().lines()).hasSize(7);

            app.project.write("packages.yml", "packages: [{package: varve/snowplow_identity}]");
            app.run(LIST).exits(2).says("no bundled package", "varve/snowplow_identities");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aMaterializationForAllModelsLeavesThePackageAlone(Engine engine) {
        try (IdentityProject app = new IdentityProject(engine, folder).add(sighting("e1", "A", "desk", 1))) {
            app.project.write(
                    "dbt_project.yml",
                    "name: app\nprofile: app\nmodels: {+materialized: ephemeral, +on_schema_change: ignore, +incremental_strategy: microbatch, "
                            + "+persist_docs: {relation: true, columns: true}}");
            app.run("run").succeeds().says("WARN=0").neverSays("warning");
            app.add(merge("m1", "A", "B", 2)).run("run").succeeds();

            app.holdsEverything();
        }
    }

    @Test
    void dataTestsNoticeDamageAndTheDocsDescribeTheTables() {
        try (IdentityProject app = new IdentityProject(Engine.DUCKDB, folder)
                .add(sighting("e1", "A", "desk", 1), merge("m1", "A", "B", 2), merge("m2", "B", "C", 3))) {
            app.run("build").succeeds();
            app.run("docs generate").succeeds();
            String model = "model.snowplow_identities.snowplow_identities_new_identities";
            assertThat(app.project.json("target/manifest.json", "nodes", model, "columns", "user_id", "description"))
                    .asString()
                    .contains("user_id");
            assertThat(app.project.json("target/catalog.json", "nodes", model, "columns", "user_id", "type"))
                    .isEqualTo("VARCHAR");

            app.sql("update %1$ssnowplow_id_mapping set active_snowplow_id = 'A';".formatted(IdentityProject.PREFIX)
                    + "update %1$sid_mapping_scd set superseded_at = null, is_current = true"
                            .formatted(IdentityProject.PREFIX));
            app.run("test -s test_type:singular").exits(1);

            assertThat(app.project.results().values()).containsExactly("fail", "fail", "fail");
        }
    }

    @ParameterizedTest
    @EnumSource
    void theMacroAddsTheActiveIdNowOrAsOfEachRow(Engine engine) {
        try (IdentityProject app =
                new IdentityProject(engine, folder).add(merge("m1", "C", "B", 10), merge("m2", "B", "A", 11))) {
            app.project
                    .write("seeds/visits.csv", """
                            visit,snowplow_id,effective_at
                            1,C,2024-03-01 09:00:00
                            2,C,2024-03-01 10:00:00
                            3,C,2024-03-01 11:00:00
                            4,stranger,2024-03-01 11:00:00
                            5,,2024-03-01 11:00:00
                            """)
                    .write("models/today.sql", "{{ snowplow_identities.add_active_snowplow_id(ref('visits')) }}")
                    .write("models/back_then.sql", """
                            with renamed as (select visit, snowplow_id as visitor, effective_at from {{ ref('visits') }})
                            {{ snowplow_identities.add_active_snowplow_id('renamed', as_of='effective_at', id_column='visitor') }}""");

            app.run("build -s +today +back_then").succeeds();

            assertThat(app.query("""
                            select today.active_snowplow_id, back_then.active_snowplow_id
                            from analytics.today join analytics.back_then using (visit) order by visit"""))
                    .containsExactly(
                            row("A", "C"), row("A", "B"), row("A", "A"), row("stranger", "stranger"), row(null, null));
        }
    }
}
