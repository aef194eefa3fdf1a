package dev.varve.history.trials;

import static dev.varve.testing.TestDatabase.row;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Tables as dbt 1.11.7 left them, with their ids shortened and their run times moved to June 2024. Comments in each
 * file give the snapshot's config, what {@code history check} finds, and the versions after {@code history repair}.
 */
class DamageTest {
    private static final Path FIXTURES = Path.of("src/test/resources/damage");
    private static final String ALL = "select * from analytics.history order by 1, 2, dbt_valid_from, dbt_valid_to";

    @TempDir
    Path folder;

    static Stream<Arguments> tables() throws IOException {
        try (Stream<Path> files = Files.list(FIXTURES)) {
            return files.sorted().toList().stream()
                    .flatMap(
                            file -> Stream.of(Engine.values()).map(engine -> Arguments.of(engine, file.getFileName())));
        }
    }

    @ParameterizedTest
    @MethodSource("tables")
    void checkFindsAndRepairMends(Engine engine, Path file) throws IOException {
        String fixture = Files.readString(FIXTURES.resolve(file));
        try (TestProject project = new TestProject(engine, folder)) {
            start(project, fixture);
            List<List<Object>> damaged = project.query(ALL);

            List<String> report =
                    project.run("history check --output csv").exits(1).lines();
            assertThat(report.stream().skip(1).map(line -> line.split(",")[1].replace('_', ' ')))
                    .containsExactly(notes(fixture, "finds").get(0).split(", "));
            assertThat(project.query(ALL)).isEqualTo(damaged);

            project.run("history repair history --apply").succeeds();
            List<List<Object>> mended = project.query(ALL);
            assertThat(versions(project)).containsExactlyElementsOf(notes(fixture, "mended"));
            assertThat(quarantined(project))
                    .isGreaterThanOrEqualTo(damaged.stream()
                            .filter(version -> !mended.contains(version))
                            .count());

            project.run("snapshot").succeeds();
            project.run("history check").succeeds();
            assertThat(project.query("select count(*) - count(distinct dbt_scd_id) from analytics.history"))
                    .containsExactly(row(0));
        }
    }

    /** The source has the table's own columns and no rows. */
    private static void start(TestProject project, String fixture) {
        String columns = fixture.substring(fixture.indexOf("(\n") + 1, fixture.indexOf(",\n  dbt_scd_id"));
        project.sql("create schema analytics; create schema raw; create table raw.rows (" + columns + ");\n" + fixture)
                .write("models/sources.yml", "sources: [{name: raw, tables: [{name: rows}]}]")
                .write(
                        "snapshots/history.yml",
                        "snapshots: [{name: history, relation: \"source('raw', 'rows')\", config: {%s}}]"
                                .formatted(notes(fixture, "config").get(0)));
    }

    private static List<String> notes(String fixture, String label) {
        String prefix = "-- " + label + ": ";
        return fixture.lines()
                .filter(line -> line.startsWith(prefix))
                .map(line -> line.substring(prefix.length()))
                .toList();
    }

    /** Each as its first two columns, its start and its end. */
    private static List<String> versions(TestProject project) {
        String query = "select *, dbt_valid_from, dbt_valid_to from analytics.history h"
                + " order by 1, h.dbt_valid_from, h.dbt_valid_to, 2";
        return project.query(query).stream()
                .map(row -> Stream.of(0, 1, row.size() - 2, row.size() - 1)
                        .map(column -> String.valueOf(row.get(column)).replace(" 00:00:00", ""))
                        .collect(joining(", ")))
                .toList();
    }

    private static long quarantined(TestProject project) {
        return project.query("select 1 from varve_analytics.history__varve_quarantine")
                .size();
    }
}
