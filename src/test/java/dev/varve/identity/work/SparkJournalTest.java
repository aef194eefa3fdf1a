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

/** Undoing a run on Delta, where a whole run of the state takes too long to stop and repeat. */
class SparkJournalTest {
    private static final RelationName OWNER = RelationName.of(null, "kept", "numbers");

    @TempDir
    Path folder;

    @Test
    void theNextTurnUndoesWhatADeadRunWroteToATableAtItsOwnLocation() {
        Storage storage = new Storage("delta", folder.resolve("root").toString(), "", "");
        try (TestProject project = new TestProject(Spark.DELTA, folder).sql("create schema kept")) {
            Interruption death = Interruption.deathAt("values [(]3");
            assertThatThrownBy(() -> death.during(project, session -> {
                        Workbench bench = Workbench.of(session, OWNER, storage);
                        bench.recreate(OWNER, "select 0 as n where false", "select 1", null);
                        bench.turn().take(OWNER, false, start -> {
                            bench.turn().beforeChanging(List.of(OWNER), () -> true);
                            bench.overwrite("kept.numbers", "values (2)");
                            bench.overwrite("kept.numbers", "values (3)");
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
}
