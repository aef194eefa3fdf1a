package dev.varve.trials;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A secret is planted wherever one can enter, and looked for in all that is printed and in every file that is written. */
class PlantedSecretTest {
    private static final String MARK = "zq7plant";
    private static final Map<String, String> VARIABLES = Map.of(
            "DBT_ENV_SECRET_TOKEN", MARK + "'\"\\/" + MARK,
            "TOKEN", MARK + "'\"\\/" + MARK,
            "DBT_ENV_CUSTOM_ENV_TOKEN", MARK + "'\"\\/" + MARK,
            "PASSWORD", "pass-" + MARK);

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void noCommandShowsOrStoresIt(Engine engine) throws IOException {
        try (TestProject project = new TestProject(engine, folder)) {
            String password = "{{ env_var('PASSWORD') }}";
            project.profile(
                            engine == Engine.DUCKDB
                                    ? Map.of("secrets", List.of(Map.of("type", "http", "bearer_token", password)))
                                    : Map.of("password", password))
                    .write("dbt_project.yml", """
                            name: app
                            profile: app
                            query-comment: "{{ env_var('PASSWORD') }}"
                            on-run-start: "select '{{ env_var('PASSWORD') }}'"
                            models: {+materialized: table, +meta: {token: "{{ env_var('TOKEN') }}"}}
                            """)
                    .write("models/told.sql", """
                            {{ config(tags=[env_var('PASSWORD')], post_hook="select '" ~ var('DBT_ENV_SECRET_PIN') ~ "'") }}
                            {{ log([env_var('TOKEN'), target, flags] ~ tojson(env_var('TOKEN')), info=true) }}
                            select 1 as id, '{{ escape_single_quotes(env_var('TOKEN')) }}' as token""")
                    .write("models/broken.sql", "select cast('{{ env_var('PASSWORD') }}' as integer) as n")
                    .write("models/schema.yml", """
                            sources: [{name: raw, description: "{{ env_var('TOKEN') }}", tables: [{name: events}]}]
                            models:
                              - name: told
                                description: "{{ env_var('PASSWORD') }}"
                                config: {persist_docs: {relation: true}}
                            unit_tests: [{name: has_one_row, model: told, given: [], expect: {rows: [{id: 1}]}}]
                            """);

            for (String command : List.of(
                    "debug",
                    "parse",
                    "ls --output json --output-keys config",
                    "compile -s told",
                    "build --log-format json",
                    "retry",
                    "show -s told",
                    "docs generate")) {
                project.run(command + " --debug --vars 'DBT_ENV_SECRET_PIN: pin-" + MARK + "'", VARIABLES)
                        .exits(command.matches("build.*|retry") ? 1 : 0)
                        .neverSays(MARK);
                assertThat(filesWithTheMark()).as("after %s", command).isEmpty();
            }
            assertThat(project.read("target/compiled/app/models/told.sql")).contains("'*****'");
            assertThat(project.read("target/run/app/models/schema.yml/has_one_row.sql"))
                    .contains("'*****'");
            assertThat(project.read("target/catalog.json")).contains("*****");
            assertThat(project.query("select token from analytics.told").get(0))
                    .containsExactly(VARIABLES.get("TOKEN"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"*%s", "!%s x", "\"%s", "%s: x", "!!float %s", "[%s]", "\"{{ %s( }}\""})
    void aPasswordThatBreaksTheProfileIsNotQuoted(String written) throws IOException {
        try (TestProject project = new TestProject(Engine.POSTGRES, folder)) {
            project.write("profiles.yml", """
                    app:
                      target: dev
                      outputs:
                        dev:
                          type: postgres
                          password: %s
                    """.formatted(written.formatted(MARK)));

            project.run("parse --debug").exits(2).says("profiles.yml").neverSays(MARK);
            assertThat(filesWithTheMark()).containsExactly(folder.resolve("profiles.yml"));
        }
    }

    private List<Path> filesWithTheMark() throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(path ->
                            Files.isRegularFile(path) && !path.toString().contains(".duckdb"))
                    .filter(PlantedSecretTest::hasMark)
                    .toList();
        }
    }

    private static boolean hasMark(Path file) {
        try {
            return Files.readString(file, ISO_8859_1).contains(MARK);
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }
}
