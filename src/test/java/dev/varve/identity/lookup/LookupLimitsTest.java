package dev.varve.identity.lookup;

import static dev.varve.identity.lookup.LookupProject.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.format.Digests;
import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Lookups in projects that are unbuilt, hashed or very large. */
class LookupLimitsTest {
    @ParameterizedTest
    @EnumSource
    void saysWhatIsMissingAtEachStageOfSettingUp(Engine engine, @TempDir Path folder) {
        try (TestProject project = LookupProject.create(engine, folder)) {
            project.run("identity why A B").exits(2).says("IDENTITY_NOT_BUILT", "varve build");

            LookupProject.build(project);
            project.run("identity report").succeeds().says("0 people with 0 ids");

            project.sql("drop table analytics_derived.snowplow_identities_state__links");
            project.run("identity report").exits(2).says("IDENTITY_STATE_MISSING");

            project.write(
                    "dbt_project.yml", "name: app\nprofile: app\nmodels: {snowplow_identities: {+enabled: false}}");
            project.run("identity report").exits(2).says("IDENTITY_PACKAGE_MISSING", "enabled");

            project.delete("packages.yml");
            project.run("identity show user_id u1").exits(2).says("IDENTITY_PACKAGE_MISSING", "packages.yml");
        }
    }

    @ParameterizedTest
    @EnumSource
    void hashesAsTheTablesDoAndLogsNoValue(Engine engine, @TempDir Path folder) {
        try (TestProject project = LookupProject.create(engine, folder)) {
            project.write("dbt_project.yml", """
                    name: app
                    profile: app
                    vars:
                      snowplow__hash_identifiers: true
                      snowplow__identifiers: [{reference: user_id, alias: Email}, {reference: domain_userid}]
                    """)
                    .sql("insert into sightings values ('A', 'İZMİR ΟΔΟΣ', 'Hidden@Example.com ', 1)");
            LookupProject.build(project);
            String hash = Digests.hex("SHA-256", "hidden@example.com");

            project.run("identity show email '  HIDDEN@example.com' --debug --log-path asked")
                    .succeeds()
                    .says(hash)
                    .neverSays("hidden@");
            project.run("identity why hidden@example.com 'İZMİR ΟΔΟΣ' --debug")
                    .succeeds()
                    .neverSays("hidden@", hash);
            project.run("identity show Email " + hash).succeeds();
            project.run("identity show user_id hidden@example.com").exits(2).says("Did you mean 'Email'?");

            assertThat(folder.resolve("asked")).doesNotExist();
            assertThat(project.read("logs/dbt.log")).doesNotContainIgnoringCase("hidden@", hash);
        }
    }

    @ParameterizedTest
    @EnumSource
    void readsAHugeClusterAndADeepChain(Engine engine, @TempDir Path folder) {
        try (TestProject project = LookupProject.create(engine, folder)) {
            project.sql("""
                    insert into merges select 'chain' || n, 'chain' || (n - 1), n from generate_series(1, 1000) g(n);
                    insert into merges select 'wide' || n, 'wide0', 1 from generate_series(1, 99999) g(n)""");
            LookupProject.build(project);

            assertThat(rows(project.run("identity why chain1000 chain0 --output json"), "merges"))
                    .hasSize(1000)
                    .endsWith("chain1 chain0 00:01 merge-chain1 web");
            project.run("identity show snowplow_id wide7").says("Ids: the first 50 of 100,000");
            project.run("identity why wide7 wide99999").says("through 2 merges");
            assertThat(rows(project.run("identity report --output json"), "sizes"))
                    .containsExactly("1001 10000 1 1001", "10001 100000 1 100000");
        }
    }
}
