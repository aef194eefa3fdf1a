package dev.varve.trials;

import static dev.varve.testing.TestDatabase.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A whole project as people save it, on a machine as people set it up. {@code UntidySeedTest} has more on seeds. */
class OrdinaryFilesTest {
    @TempDir
    Path folder;

    /** Turkish has a dotless i, Egyptian Arabic its own digits, and Berlin no half past two on that night. */
    @ParameterizedTest
    @CsvSource({"DUCKDB, tr, TR, Europe/Berlin", "POSTGRES, tr, TR, Europe/Berlin", "DUCKDB, ar, EG, Asia/Kathmandu"})
    void savedOnWindowsAndRunInAnotherCountry(Engine engine, String language, String country, String zone)
            throws Exception {
        try (TestProject project = new TestProject(engine, folder)) {
            Map.of(
                            "dbt_project.yml", "name:\tapp\nprofile: app\t# tabs\nmodels: {+materialized: table}\n",
                            "profiles.yml", project.read("profiles.yml"),
                            "seeds/größe.csv", "ID,price,seen,town\n1,1234.5,2024-03-31 02:30:00,İzmir\n",
                            "macros/twice.sql", "{% macro twice(x) %}\n{{ '%.2f' | format(x * 2) }}\n{% endmacro %}\n",
                            "models/städte/ITEMS.sql", """
                                    {{ config(alias='ITEMS' | lower) }}
                                    select "ID" as id, price + {{ twice(1000.25) }} as price, seen, town from {{ ref('größe') }}
                                    """,
                            "models/städte/schema.yaml", """
                                    models:
                                      - name:\tITEMS
                                        config: {contract: {enforced: true}}
                                        columns:
                                          - {name: id, data_type: INT, data_tests: [unique]}
                                          - {name: price, data_type: DOUBLE PRECISION}
                                          - {name: seen, data_type: TIMESTAMP}
                                          - {name: town, data_type: TEXT}
                                    """,
                            "snapshots/past.yml", """
                                    snapshots:
                                      - name: past
                                        relation: ref('ITEMS')
                                        config: {unique_key: id, strategy: timestamp, updated_at: seen}
                                    """)
                    .forEach((file, text) -> project.write(file, "\uFEFF" + text.replace("\n", "\r\n")));

            ProcessBuilder command = project.process("build --warn-error");
            command.command().addAll(1, List.of("-Duser.language=" + language, "-Duser.country=" + country));
            command.environment().put("TZ", zone);
            Process build = command.start();
            String output = new String(build.getInputStream().readAllBytes(), UTF_8);

            assertThat(build.waitFor()).as(output).isZero();
            assertThat(output + project.read("logs/dbt.log"))
                    .contains("PASS=4 WARN=0")
                    .doesNotContainPattern("[٠-٩ı]");
            assertThat(project.query("select id, price, cast(dbt_valid_from as text), town from analytics.past"))
                    .containsExactly(row(1, 3235, "2024-03-31 02:30:00", "İzmir"));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aSeedMayMixItsLineEndsAndHaveAHugeCell(Engine engine) {
        try (TestProject project = new TestProject(engine, folder)) {
            project.write("seeds/mixed.csv", "id,note\r\n1,a\n2,b\r\n3,c\r")
                    .write("seeds/huge.csv", "id,note\n1," + "x".repeat(3_000_000) + "\n")
                    .run("seed")
                    .succeeds();

            assertThat(project.query("select * from analytics.mixed order by id"))
                    .containsExactly(row(1, "a"), row(2, "b"), row(3, "c"));
            assertThat(project.query("select length(note) from analytics.huge")).containsExactly(row(3_000_000));
        }
    }

    @ParameterizedTest
    @CsvSource({"models/m.sql, ISO-8859-1", "models/m.sql, UTF-16LE", "models/m.yml, UTF-16", "macros/m.sql, UTF-16BE"})
    void textThatIsNotUtf8IsRefusedByName(String file, String encoding) throws IOException {
        try (TestProject project = new TestProject(Engine.DUCKDB, folder).write(file, "")) {
            Files.write(folder.resolve(file), (encoding.startsWith("ISO") ? "# Tromsø" : "# Oslo").getBytes(encoding));

            project.run("parse").exits(2).says("NOT_UTF8", file);
        }
    }

    @Test
    void charactersThatCannotBeSeenAreNamedWithTheirLine() {
        try (TestProject project = new TestProject(Engine.DUCKDB, folder).write("models/m.sql", "select 1")) {
            Map.of(
                            "models:\n  - name: m\n\u00a0\u00a0\u00a0\u00a0description: a", "no-break spaces",
                            "models:\n  - name: m\n    description:\u00a0a\n    columns: []", "no-break space",
                            "models:\n  - name: m\n\tdescription: a", "indented with a tab",
                            "models:\n  - name: m\n    description: \033", "control characters")
                    .forEach((yaml, cause) ->
                            project.write("models/m.yml", yaml).run("parse").says("m.yml:3", cause));
        }
    }
}
