package dev.varve.engine.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.CommandResult;
import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoTest {
    private TestProject here;

    @BeforeEach
    void standInAnotherProject(@TempDir Path folder) {
        here = new TestProject(Engine.DUCKDB, folder);
    }

    @Test
    void replaysTheDaysAndCanBeRunAgain() {
        for (int run = 0; run < 2; run++) {
            CommandResult demo = here.run(
                            "demo",
                            Map.of(
                                    "DBT_TARGET",
                                    "prod",
                                    "DBT_PROFILES_DIR",
                                    here.root().toString()))
                    .succeeds()
                    .says("Day 1: 3 new, 0 changed, 0 deleted", "Day 4: 0 new, 1 changed, 1 deleted")
                    .says(
                            "SNAPSHOT_DUPLICATE_KEY",
                            "Corner Bakery",
                            "York",
                            "One person has this value.",
                            here.root().resolve("varve-demo").toString());
            assertThat(demo.out().replace(" ", ""))
                    .contains("|free|4|70|", "|team|3|225|", "|business|1|240|")
                    .contains(
                            "|device|laptop|",
                            "|device|phone|",
                            "|login|corner-bakery|",
                            "|2025-03-0509:25:00|v6|web|");
        }
        assertThat(here.root().resolve("warehouse.duckdb")).doesNotExist();
    }

    @Test
    void whatItSuggestsNextWorks() {
        List<String> suggestions = here.run("demo tour").succeeds().lines().stream()
                .filter(line -> line.startsWith("varve "))
                .toList();
        TestProject tour = here.in("tour");
        tour.run("identity why device=phone device=laptop").succeeds().says("through 1 merge", "v6");

        // The explorer's own tests start the server.
        assertThat(suggestions).endsWith("varve docs serve");
        assertThat(suggestions.subList(0, suggestions.size() - 1))
                .isNotEmpty()
                .allSatisfy(line -> tour.run(line.substring("varve ".length())).succeeds());
    }

    @Test
    void leavesOtherFilesAlone() {
        here.write("busy/notes.txt", "mine").run("demo busy").exits(2).says("FOLDER_NOT_EMPTY", "notes.txt");
        here.run("demo busy/notes.txt").exits(2).says("is a file");
        assertThat(here.root().resolve("busy")).isDirectoryNotContaining("glob:**.yml");

        here.run("demo tour").succeeds();
        here.write("tour/models/own.sql", "select 1").run("demo tour").exits(2).says("models/own.sql");
        here.delete("tour/models/own.sql").write("tour/seeds/plans.csv", "edited");
        here.run("demo tour").exits(2).says("your changes to seeds/plans.csv");
        assertThat(here.read("tour/seeds/plans.csv")).isEqualTo("edited");
    }
}
