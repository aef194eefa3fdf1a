package dev.varve.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.project.cache.CacheFile;
import dev.varve.testing.CommandResult;
import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParseCacheTest {
    @TempDir
    Path root;

    private TestProject project;
    private Path cache;

    @BeforeEach
    void createProject() {
        project = new TestProject(Engine.DUCKDB, root)
                .write("models/one.sql", "select 1 as id")
                .write("models/one.yml", "models: [{name: one, columns: [{name: id, data_tests: [unique]}]}]")
                .write("models/two.sql", "select id, '{{ env_var('COLOUR', 'red') }}' as colour from {{ ref('one') }}");
        cache = root.resolve("target").resolve(CacheFile.NAME);
    }

    @AfterEach
    void closeProject() {
        project.close();
    }

    private CommandResult parse() {
        return project.run("parse --debug").succeeds();
    }

    @Test
    void onlyWhatHasChangedIsParsedAgain() {
        parse().says("holds 0 of 3 files");
        parse().says("holds 3 of 3 files");
        project.run("parse --debug", Map.of("UNREAD", "x")).says("holds 3 of 3 files");
        project.run("parse --debug", Map.of("COLOUR", "red")).says("holds 2 of 3 files");
        parse().says("holds 2 of 3 files");
        project.write("models/one.sql", "select 2 as id");
        parse().says("holds 1 of 3 files");
        project.run("build --debug").succeeds().says("holds 3 of 3 files", "PASS=3");
        assertThat(project.query("select * from analytics.two")).containsExactly(List.of(2L, "red"));
    }

    @Test
    void anEditThatKeepsTheSizeAndTheTimeIsSeen() throws IOException {
        parse();
        FileTime time = Files.getLastModifiedTime(root.resolve("models/one.sql"));
        project.write("models/one.sql", "select 7 as id");
        Files.setLastModifiedTime(root.resolve("models/one.sql"), time);
        parse();
        assertThat(project.json("target/manifest.json", "nodes", "model.app.one", "raw_code"))
                .isEqualTo("select 7 as id");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "invocation_id",
                "run_started_at",
                "modules.datetime.datetime.now()",
                "flags.WHICH",
                "invocation_args_dict.which",
                "dbt_metadata_envs",
                "thread_id",
                "var('stamp')",
                "log('x')",
                "print('x')",
                "exceptions.warn('x')"
            })
    void aFileThatReadsTheInvocationOrSaysSomethingIsAlwaysParsed(String expression) {
        project.write("dbt_project.yml", "name: app\nprofile: app\nvars: {stamp: '{{ invocation_id }}'}")
                .write("models/two.sql", "select 1 -- {{ " + expression + " }}");
        parse();
        parse().says("holds 2 of 3 files");
    }

    @Test
    void aDamagedCacheIsPassedOverAndReplaced() throws IOException {
        parse();
        byte[] whole = Files.readAllBytes(cache);
        for (int place : List.of(0, 3, 8, 20, whole.length / 2, whole.length - 1)) {
            byte[] flipped = whole.clone();
            flipped[place] ^= 1;
            for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, place))) {
                Files.write(cache, damaged);
                parse().says("holds 0 of 3 files");
                assertThat(cache).hasBinaryContent(whole);
            }
        }
    }

    @Test
    void aCacheThatCannotBeWrittenStopsNothing() {
        project.write("target/" + CacheFile.NAME + "/in_the_way", "");
        parse();
        project.run("build --debug").succeeds().says("holds 0 of 3 files", "PASS=3");
    }

    @Test
    void itHoldsNoSecret() throws IOException {
        Map<String, String> environment = Map.of("DBT_ENV_SECRET_KEY", "open sesame", "COPY", "open sesame");
        project.run("parse", environment).succeeds();
        assertThat(Files.readString(cache, StandardCharsets.ISO_8859_1)).doesNotContain("sesame");

        project.write("models/two.sql", "{{ config(meta={'key': env_var('COPY')}) }} select 1");
        project.run("parse", environment).succeeds();
        assertThat(cache).doesNotExist();
    }

    @Test
    void noPartialParseNeitherReadsNorWritesIt() {
        project.run("parse --no-partial-parse").succeeds();
        assertThat(cache).doesNotExist();
        parse();
        project.run("parse --debug", Map.of("DBT_PARTIAL_PARSE", "false")).neverSays("parse cache");
    }
}
