package dev.varve.history.trials;

import dev.varve.testing.Engine;
import dev.varve.testing.Guide;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GuideTest {
    @ParameterizedTest
    @EnumSource
    void theHistoryGuideRuns(Engine engine, @TempDir Path folder) {
        try (TestProject project = new TestProject(engine, folder)) {
            Guide.follow("docs/history.md", project);
        }
    }
}
