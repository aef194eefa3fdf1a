package dev.varve.identity.lookup;

import static dev.varve.identity.lookup.LookupProject.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.CommandResult;
import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** The three commands on one small graph: C into B, then B and D into A; E by itself; F into G, which is never seen. */
class LookupCommandsTest {
    private static final String ODD = "o'clock\\'); drop table merges; -- {{ 1 }} %s";

    @Nested
    class OnDuckDb extends Questions {
        OnDuckDb() {
            super(Engine.DUCKDB);
        }
    }

    @Nested
    class OnPostgres extends Questions {
        OnPostgres() {
            super(Engine.POSTGRES);
        }
    }

    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    abstract static class Questions {
        private final Engine engine;
        private TestProject project;

        Questions(Engine engine) {
            this.engine = engine;
        }

        @BeforeAll
        void build(@TempDir Path folder) {
            project = LookupProject.create(engine, folder).sql("""
                    insert into sightings values
                      ('A', 'laptop', 'u1', 1), ('B', 'phone', null, 2), ('C', 'tablet', null, 3),
                      ('D', 'work=1', 'u1', 4), ('B', 'phone', 'u1', 20), ('E', 'tablet', 'u2', 30),
                      ('F', '%s', '-1', 5);
                    insert into merges values ('C', 'B', 10), ('B', 'A', 20), ('D', 'A', 25), ('F', 'G', 6)""".formatted(ODD.replace("'", "''")));
            LookupProject.build(project);
        }

        @AfterAll
        void close() {
            project.close();
        }

        private CommandResult json(String question) {
            return project.run("identity " + question + " --output json");
        }

        @Test
        void showsThePersonsIdsIdentifiersAndMerges() {
            CommandResult result = json("show domain_userid phone").succeeds();

            assertThat(rows(result, "people")).containsExactly("A 4 5");
            assertThat(rows(result, "ids"))
                    .containsExactly("A A 00:01 00:01", "A B 00:02 00:20", "A C 00:03 00:03", "A D 00:04 00:04");
            assertThat(rows(result, "identifiers"))
                    .hasSize(5)
                    .startsWith("A domain_userid laptop 00:01 00:01")
                    .endsWith("A user_id u1 00:01 00:20");
            assertThat(rows(result, "merges"))
                    .containsExactly("A C B 00:10 merge-C web", "A B A 00:20 merge-B web", "A D A 00:25 merge-D web");
            assertThat(json("show SNOWPLOW_ID C").out()).isEqualTo(result.out());
        }

        @Test
        void showsThePersonAsOfATime() {
            CommandResult result = json("show snowplow_id C --as-of 2024-03-01T01:10+01:00");

            assertThat(rows(result, "ids")).containsExactly("B B 00:02 null", "B C 00:03 00:03");
            assertThat(rows(result, "identifiers"))
                    .containsExactly("B domain_userid phone 00:02 null", "B domain_userid tablet 00:03 00:03");
            assertThat(rows(result, "merges")).containsExactly("B C B 00:10 merge-C web");
            assertThat(rows(json("show user_id u1 --as-of '2024-03-01 00:09'"), "people"))
                    .containsExactly("A 1 2", "D 1 2");
            project.run("identity show user_id u1 --as-of 2024-03-01").exits(1).says("No one", "as of 2024-03-01");
        }

        @Test
        void knowsAnIdThatOnlyAMergeNames() {
            assertThat(rows(json("show snowplow_id G"), "ids")).containsExactly("G F 00:05 00:05", "G G null null");
        }

        @Test
        void showsEveryoneWhoSharesAValue() {
            project.run("identity show domain_userid tablet").succeeds().says("2 people share", "| E ", "| A ");
        }

        @Test
        void saysThatAValueIsUnknown() {
            project.run("identity show user_id laptop").exits(1).says("No one").neverSays("laptop");
            assertThat(rows(json("show snowplow_id Z").exits(1), "people")).isEmpty();
        }

        @Test
        void takesValuesAndTimesAsValues() {
            project.run(List.of("identity", "show", "domain_userid", ODD), Map.of())
                    .succeeds()
                    .says(ODD);
            project.run(List.of("identity", "why", ODD, "G"), Map.of()).succeeds();
            project.run("identity show -- user_id -1").succeeds().says("merge-F");
            for (String time : List.of(ODD, "now", "2024-02-30")) {
                project.run(List.of("identity", "show", "user_id", "u1", "--as-of", time), Map.of())
                        .exits(2)
                        .says("IDENTITY_INVALID_TIME");
            }
        }

        @Test
        void suggestsTheNearestType() {
            project.run("identity show userid u1").exits(2).says("IDENTITY_UNKNOWN_TYPE", "Did you mean 'user_id'?");
            project.run("identity why A userid=u1").exits(2).says("IDENTITY_UNKNOWN_TYPE", "Did you mean 'user_id'?");
            project.run("identity show laptop domain_userid")
                    .exits(2)
                    .says("domain_userid, user_id, snowplow_id")
                    .neverSays("laptop");
        }

        @Test
        void followsTheChainUpAndDown() {
            CommandResult result = json("why C work=1").succeeds().says("3 merges", "2024-03-01 00:25:00");

            assertThat(rows(result, "ends")).containsExactly("a C A", "b D A");
            assertThat(rows(result, "merges"))
                    .containsExactly("C B 00:10 merge-C web", "B A 00:20 merge-B web", "D A 00:25 merge-D web");
        }

        @Test
        void startsFromTheFirstIdToHaveAValue() {
            assertThat(rows(json("why user_id=u1 domain_userid:tablet"), "merges"))
                    .containsExactly("B A 00:20 merge-B web", "C B 00:10 merge-C web");
            project.run("identity why tablet u2").succeeds().says("no merge was needed");
        }

        @Test
        void saysWhyThereIsNoChain() {
            assertThat(rows(json("why C E").exits(1).says("not joined"), "ends"))
                    .containsExactly("a null A", "b null E");
            project.run("identity why user_id=A A").exits(1).says("The first argument is not a known");
            project.run("identity why A other:thing").exits(1).says("The second argument is not a known");
            project.run("identity why Y Z").exits(1).says("Neither");
        }

        @Test
        void reportsSizesAndRankings() {
            CommandResult result = json("report --limit 2").succeeds().says("3 people with 7 ids");

            assertThat(rows(result, "sizes")).containsExactly("1 1 1 1", "2 2 1 2", "4 10 1 4");
            assertThat(rows(result, "largest")).containsExactly("A 4 5", "G 2 2");
            assertThat(rows(result, "shared_values")).containsExactly("user_id u1 3 1", "domain_userid tablet 2 2");
            assertThat(rows(json("report --limit -1"), "most_identifiers")).containsExactly("A 4 5", "G 2 2", "E 1 2");
        }

        @Test
        void writesOneCsvTable() {
            assertThat(project.run("identity why C B --output csv").lines())
                    .containsExactly(
                            "section,argument,snowplow_id,active_snowplow_id,merged_into,merged_at,triggering_event_id,app_id",
                            "ends,a,C,A,,,,",
                            "ends,b,B,A,,,,",
                            "merges,,C,,B,2024-03-01 00:10:00,merge-C,web");
        }

        @Test
        void saysWhatALimitLeftOut() {
            project.run("identity show user_id u1 --limit 2")
                    .says("Ids: the first 2 of 4", "merge-B")
                    .neverSays("merge-D");
        }

        @Test
        void refusesTablesThatWereBuiltWithOtherVars() {
            project.run("identity show user_id u1 --vars '{snowplow__hash_identifiers: true}'")
                    .exits(2)
                    .says("IDENTITY_SETTING_CHANGED", "snowplow__hash_identifiers");
        }
    }
}
