package dev.varve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.engine.invocation.Flags;
import dev.varve.engine.invocation.GlobalFlags;
import dev.varve.engine.invocation.NodeFlags;
import dev.varve.engine.invocation.TimeWindow;
import dev.varve.engine.task.NodeQuery;
import dev.varve.engine.task.ShowTask;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlagsTest {
    @TempDir
    Path root;

    private final Map<String, String> environment = new HashMap<>();
    private boolean interactive;

    private Flags flags(String... words) {
        PrintStream unused = new PrintStream(OutputStream.nullOutputStream());
        CommandLine line = CommandLine.read(List.of(words));
        Console console = new Console("varve", "varve", unused, unused, interactive);
        return new FlagResolver(root, environment, console).resolve(line.command(), line);
    }

    @Test
    void flagsComeBeforeOrAfterTheCommandEvenWhenAValueNamesOne() {
        Flags flags = flags("--target", "test", "--threads", "3", "run", "-xq", "--log-format=JSON");
        assertThat(flags.which()).isEqualTo("run");
        assertThat(flags.text(GlobalFlags.TARGET)).isEqualTo("test");
        assertThat(flags.number(NodeFlags.THREADS)).contains(3L);
        assertThat(flags.isOn(GlobalFlags.FAIL_FAST)).isTrue();
        assertThat(flags.isOn(GlobalFlags.QUIET)).isTrue();
        assertThat(flags.text(GlobalFlags.LOG_FORMAT_FILE)).isEqualTo("json");
    }

    @Test
    void selectionTakesSeveralValuesAndRepeats() {
        Flags flags = flags("build", "-s", "a", "@b", "--exclude", "c", "-m", "d e", "-f");
        assertThat(flags.list(NodeFlags.SELECT)).containsExactly("a", "@b", "d e");
        assertThat(flags.list(NodeFlags.EXCLUDE)).containsExactly("c");
        assertThat(flags.forTemplates()).containsEntry("FULL_REFRESH", true).containsEntry("WHICH", "build");
    }

    @Test
    void aValueMayLookLikeAFlag() {
        assertThat(flags("show", "--limit", "-1").number(ShowTask.LIMIT)).contains(-1L);
        assertThat(flags("show", "--inline", "-- note\nselect 1").text(NodeQuery.INLINE))
                .isEqualTo("-- note\nselect 1");
    }

    @Test
    void theLastOfASwitchAndItsNegationCounts() {
        assertThat(flags("run", "--defer", "--no-defer").isOn(GlobalFlags.DEFER))
                .isFalse();
        assertThat(flags("run", "--no-defer", "--defer").isOn(GlobalFlags.DEFER))
                .isTrue();
    }

    @Test
    void commandLineBeatsEnvironmentBeatsProject() throws IOException {
        Files.writeString(
                root.resolve("dbt_project.yml"), "flags: {indirect_selection: empty, validate_macro_args: true}");
        assertThat(flags("run").text(GlobalFlags.INDIRECT_SELECTION)).isEqualTo("empty");
        assertThat(flags("run").behavior("validate_macro_args")).isTrue();
        environment.put("DBT_INDIRECT_SELECTION", "cautious");
        assertThat(flags("run").text(GlobalFlags.INDIRECT_SELECTION)).isEqualTo("cautious");
        environment.put("DBT_ENGINE_INDIRECT_SELECTION", "buildable");
        assertThat(flags("run").text(GlobalFlags.INDIRECT_SELECTION)).isEqualTo("buildable");
        assertThat(flags("run", "--indirect-selection", "eager").text(GlobalFlags.INDIRECT_SELECTION))
                .isEqualTo("eager");
    }

    @Test
    void formerVariablesAndTheProfilesConfigStillCount() throws IOException {
        Files.writeString(root.resolve("profiles.yml"), "config: {fail_fast: true}");
        environment.putAll(
                Map.of("DBT_NO_PRINT", "1", "DBT_ARTIFACT_STATE_PATH", "old", "DBT_RESOURCE_TYPES", "seed model"));
        Flags flags = flags("build");
        assertThat(flags.isOn(GlobalFlags.FAIL_FAST)).isTrue();
        assertThat(flags.isOn(GlobalFlags.PRINT)).isFalse();
        assertThat(flags.stateDirectory()).contains(root.resolve("old"));
        assertThat(flags.list(NodeFlags.RESOURCE_TYPES)).containsExactly("seed", "model");
    }

    @Test
    void profilesAreLookedForHereThenInTheProjectThenAtHome() throws IOException {
        environment.put("HOME", root.resolve("home").toString());
        Path project = Files.createDirectory(root.resolve("shop"));
        assertThat(flags("run", "--project-dir", "shop").profilesDirectory()).isEqualTo(root.resolve("home/.dbt"));
        Files.writeString(project.resolve("profiles.yml"), "");
        assertThat(flags("run", "--project-dir", "shop").profilesDirectory()).isEqualTo(project);
        Files.writeString(root.resolve("profiles.yml"), "");
        assertThat(flags("run", "--project-dir", "shop").profilesDirectory()).isEqualTo(root);
    }

    @Test
    void colourNeedsATerminalOrTheFlag() {
        assertThat(flags("run").isOn(GlobalFlags.USE_COLORS)).isFalse();
        interactive = true;
        assertThat(flags("run").isOn(GlobalFlags.USE_COLORS)).isTrue();
        assertThat(flags("run").isOn(GlobalFlags.USE_COLORS_FILE)).isFalse();
        environment.put("NO_COLOR", "1");
        assertThat(flags("run").isOn(GlobalFlags.USE_COLORS)).isFalse();
        assertThat(flags("run", "--use-colors").isOn(GlobalFlags.USE_COLORS)).isTrue();
    }

    @Test
    void spansOfEventTimeAreInUtc() {
        TimeWindow january =
                new TimeWindow(OffsetDateTime.parse("2024-01-01T00:00Z"), OffsetDateTime.parse("2024-02-01T06:00Z"));
        assertThat(flags("run", "--event-time-start", "2024-01-01", "--event-time-end", "2024-02-01 06:00:00")
                        .eventTime())
                .contains(january);
        assertThat(flags("run", "--sample", "{start: 2024-01-01, end: '2024-02-01T07:00:00+01:00'}")
                        .sample())
                .contains(january);
        TimeWindow recent = flags("run", "--sample", "3 days").sample().orElseThrow();
        assertThat(recent.start().plusDays(3)).isEqualTo(recent.end());
    }
}
