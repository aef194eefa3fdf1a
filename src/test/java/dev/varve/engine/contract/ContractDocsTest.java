package dev.varve.engine.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import dev.varve.testing.Guide;
import dev.varve.testing.TestProject;
import dev.varve.warehouse.ConstraintKind;
import dev.varve.warehouse.Warehouses;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ContractDocsTest {
    @ParameterizedTest
    @EnumSource
    void theRolloutGuideRuns(Engine engine, @TempDir Path folder) {
        try (TestProject project = new TestProject(engine, folder)) {
            project.write(".dbt/profiles.yml", project.read("profiles.yml"))
                    .delete("profiles.yml")
                    .delete("dbt_project.yml");
            Guide.follow("docs/rollout.md", project);
        }
    }

    @Test
    void theTableOfConstraintsIsWhatTheWarehousesDeclare() throws IOException {
        StringBuilder table = new StringBuilder();
        for (ConstraintKind kind : ConstraintKind.values()) {
            table.append("| `").append(kind).append("` |");
            for (Engine engine : Engine.values()) {
                String support = Warehouses.provider(engine.type())
                        .dialect()
                        .support(kind)
                        .name();
                table.append(' ').append(support.replace('_', ' ')).append(" |");
            }
            table.append('\n');
        }

        assertThat(Files.readString(Path.of("docs/contracts.md")))
                .contains(table.toString().toLowerCase(Locale.ROOT));
    }
}
