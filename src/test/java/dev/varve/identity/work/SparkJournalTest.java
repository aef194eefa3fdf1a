package dev.varve.identity.work;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.varve.identity.Interruption;
import dev.varve.testing.Spark;
import dev.varve.testing.TestProject;
import dev.varve.warehouse.RelationName;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Changing a table and undoing that on Delta, where a second run of the state takes minutes. */
class SparkJournalTest {
    private static final RelationName OWNER = RelationName.of(null, "kept", "numbers");

    @TempDir
    Path folder;

    @Test
    void theNextTurnUndoesWhatADeadRunWroteToATableAtItsOwnLocation() {
        Storage storage = new Storage("delta", folder.resolve("root").toString(), "", "");
        try (TestProject project = new TestProject(Spark.DELTA, folder).sql("create schema kept")) {
            Interruption death = Interruption.deathAt("insert overwrite");
            assertThatThrownBy(() -> death.during(project, session -> {
                        Workbench bench = Workbench.of(session, OWNER, storage);
                        bench.recreate(OWNER, "select 0 as n where false", "select 1", null);
                        bench.turn().take(OWNER, false, start -> {
                            bench.turn().beforeChanging(List.of(OWNER), () -> true);
                            changeInEveryWay(bench);
                            assertThat(project.query("select n from kept.numbers"))
                                    .containsExactly(row(3));
                            bench.overwrite("kept.numbers", "values (4)");
                            return start;
                        });
                    }))
                    .isInstanceOf(Interruption.Death.class);

            death.during(
                    project,
                    session -> assertThat(Workbench.of(session, OWNER, storage)
                                    .turn()
                                    .take(OWNER, false, Function.<Turn.Start>identity()))
                            .isEqualTo(Turn.Start.UNDONE));

            assertThat(project.query("select n from kept.numbers")).containsExactly(row(1));
            assertThat(project.query("show tables in kept")).hasSize(1);
            assertThat(folder.resolve("root/numbers")).isDirectory();
        }
    }

    private static void changeInEveryWay(Workbench bench) {
        List<String> columns = List.of("n");
        bench.upsert("kept.numbers", columns, columns, "(select 2 as n)");
        bench.delete("kept.numbers", "n", "select 1");
        bench.session().execute(bench.exchange("kept.numbers", "n", "(select 2 as id)", columns, "select 3 as n"));
    }
}
