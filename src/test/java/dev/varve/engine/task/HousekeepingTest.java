package dev.varve.engine.task;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HousekeepingTest {
    @TempDir
    Path folder;

    private Path root;
    private TestProject project;

    @BeforeEach
    void createProject() throws IOException {
        root = Files.createDirectory(folder.resolve("app"));
        project = new TestProject(Engine.DUCKDB, root).write("models/one.sql", "select 1 as id");
    }

    @AfterEach
    void closeProject() {
        project.close();
    }

    private void cleanTargets(String targets) {
        project.write("dbt_project.yml", "{name: app, profile: app, clean-targets: [" + targets + "]}");
    }

    @Test
    void theStarterProjectBuildsAndIsNeverOverwritten() {
        project.run("init shop").succeeds();
        project.run("build --project-dir shop --profiles-dir shop").succeeds().says("PASS=4");
        project.write("shop/dbt_project.yml", "mine").run("init shop").exits(2).says("FOLDER_NOT_EMPTY");
        assertThat(project.read("shop/dbt_project.yml")).isEqualTo("mine");
        project.run("init ../out").exits(2).says("INVALID_PROJECT_NAME");
    }

    @Test
    void initCanUseAnExistingProfile() {
        project.run("init shop --profile app").succeeds();
        assertThat(root.resolve("shop/profiles.yml")).doesNotExist();
        project.run("parse --project-dir shop").succeeds();
    }

    @Test
    void cleanNeedsNoProfileAndFollowsNoLink() throws IOException {
        Path kept = Files.writeString(
                Files.createDirectory(folder.resolve("shared")).resolve("file"), "");
        cleanTargets("target, dbt_packages, absent");
        project.write("target/compiled/a.sql", "").write("dbt_packages/a/b", "").delete("profiles.yml");
        Files.createSymbolicLink(root.resolve("dbt_packages/shared"), kept.getParent());
        project.run("clean").succeeds();
        assertThat(root.resolve("target")).doesNotExist();
        assertThat(root.resolve("dbt_packages")).doesNotExist();
        assertThat(kept).exists();
    }

    @ParameterizedTest
    @ValueSource(strings = {".", "..", "models", "models/one.sql", "target/../models", "../shared", "link/file"})
    void cleanDeletesNothingIfOneTargetIsUnsafe(String target) throws IOException {
        Path kept = Files.writeString(
                Files.createDirectory(folder.resolve("shared")).resolve("file"), "");
        Files.createSymbolicLink(root.resolve("link"), kept.getParent());
        cleanTargets("target, '" + target + "'");
        project.write("target/a", "").run("clean").exits(2).says("UNSAFE_CLEAN_TARGET");
        assertThat(List.of(kept, root.resolve("target/a"), root.resolve("models/one.sql")))
                .allMatch(Files::exists);
    }

    @Test
    void cleanGoesOutsideTheProjectOnlyWhenTold() {
        cleanTargets("../out");
        project.write("../out/a", "").run("clean --no-clean-project-files-only").succeeds();
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void debugReportsEachCheck() {
        project.run("debug").succeeds().says("schema: analytics", "Connection test: [OK", "All checks passed");
        project.profile(Map.of("path", "no/such/folder/x.duckdb"))
                .run("debug")
                .exits(1)
                .says("Connection test: [ERROR", "1 check failed");
        project.delete("profiles.yml")
                .run("debug")
                .exits(1)
                .says("profiles.yml file [ERROR", "dbt_project.yml file [OK");
    }
}
