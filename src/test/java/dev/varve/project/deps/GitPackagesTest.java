package dev.varve.project.deps;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GitPackagesTest extends DepsFixture {
    private String repository;
    private String firstCommit;

    @BeforeEach
    void createRepository() throws Exception {
        repository = root.resolve("origin").toString();
        project.write("origin/dbt_project.yml", "name: kit").write("origin/inner/dbt_project.yml", "name: inner");
        git("init", "--quiet", "--initial-branch=main");
        firstCommit = commit("1");
        git("tag", "--annotate", "--message=First", "v1");
        commit("2");
    }

    @Test
    void locksATagAtItsCommit() {
        list("{git: '" + repository + "', revision: v1}");

        deps("").succeeds().neverSays("PACKAGE_UNPINNED");

        assertThat(versionOf("kit")).isEqualTo("1");
        assertThat(root.resolve("dbt_packages/kit/.git")).doesNotExist();
        assertThat(project.read("package-lock.yml")).contains("revision: " + firstCommit);
    }

    @Test
    void aBranchWarnsAndStaysWhereItWasLocked() throws Exception {
        list("{git: '" + repository + "'}");
        deps("").succeeds().says("PACKAGE_UNPINNED");
        commit("3");

        deps("").succeeds();
        assertThat(versionOf("kit")).isEqualTo("2");

        list("{git: '" + repository + "', revision: main, warn-unpinned: false}");
        deps("").succeeds().neverSays("PACKAGE_UNPINNED");
        assertThat(versionOf("kit")).isEqualTo("3");
    }

    @Test
    void installsASubdirectoryBesideItsRepository() {
        list("{git: '" + repository + "', revision: v1}", "{git: '" + repository + "', subdirectory: inner}");

        deps("").succeeds();

        assertThat(installed()).containsExactlyInAnyOrder("kit", "inner");
    }

    @Test
    void refusesWhatCannotBeCheckedOut() {
        list("{git: '" + repository + "', revision: v1}", "{git: '" + repository + "', revision: main}");
        deps("").exits(2).says("PACKAGE_CONFLICT", "revision v1", "revision main");

        list("{git: '" + repository + "', revision: v1, subdirectory: '" + repository + "'}");
        deps("").exits(2).says("PACKAGE_INVALID", "outside its repository");

        list("{git: '" + repository + "', revision: --upload-pack=anything}");
        deps("").exits(2).says("PACKAGE_GIT_FAILED");

        list("{git: \"" + repository + "/{{ env_var('DBT_ENV_SECRET_TOKEN') }}\"}");
        deps("").exits(2).says("PACKAGE_GIT_FAILED", "packages.yml:2").neverSays(SECRET);

        assertThat(root.resolve("dbt_packages")).doesNotExist();
        assertThat(root.resolve("package-lock.yml")).doesNotExist();
    }

    private String commit(String version) throws Exception {
        project.write("origin/VERSION", version);
        git("add", ".");
        git("commit", "--quiet", "--message=" + version);
        return git("rev-parse", "HEAD");
    }

    private String git(String... arguments) throws Exception {
        List<String> command =
                new ArrayList<>(List.of("git", "-C", repository, "-c", "user.name=Test", "-c", "user.email=test@test"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().keySet().retainAll(List.of("PATH"));
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
