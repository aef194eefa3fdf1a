package dev.varve.project.deps;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackageListTest extends DepsFixture {
    @Test
    void linksLocalPackagesAndTheirOwnAndRemovesWhatIsNoLongerListed() {
        project.write("libs/kit/dbt_project.yml", "name: kit")
                .write("libs/kit/dependencies.yml", "packages: [{local: libs/base}]")
                .write("libs/base/dbt_project.yml", "name: base")
                .write("dbt_packages/stale/dbt_project.yml", "name: stale")
                .write("dependencies.yml", "packages: [{local: \"{{ var('kit') }}\"}]");

        deps("--vars '{kit: libs/kit}'").succeeds();

        assertThat(installed()).containsExactlyInAnyOrder("kit", "base");
        assertThat(root.resolve("dbt_packages/kit")).isSymbolicLink();

        project.delete("dependencies.yml");
        deps("").succeeds().says("no packages");

        assertThat(installed()).isEmpty();
        assertThat(root.resolve("libs/kit/dbt_project.yml")).exists();
    }

    @Test
    void acceptsALockThatDbtWroteForEveryKindOfEntry() {
        list(
                "{local: ../}",
                "{package: a/b, version: ['>=1.0.0', '<2.0.0']}",
                "{git: y.git, revision: 1.0, warn-unpinned: false}",
                "{git: g, revision: 1234, subdirectory: s, name: n}",
                "{tarball: \"{{ var('t', 'é') }}\", name: t}");
        String lock = "packages: []\nsha1_hash: 6625f5caf0814227679f629c67b788118fde415e\n";
        project.write("package-lock.yml", lock);

        deps("--lock").succeeds();

        assertThat(project.read("package-lock.yml")).isEqualTo(lock);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {pakage: a/b, version: 1.0.0}  | PACKAGES_FILE_INVALID  | Did you mean 'package'
            {package: a/b, versoin: 1.0.0} | PACKAGES_FILE_INVALID  | Did you mean 'version'
            {package: a/b}                 | PACKAGES_FILE_INVALID  | has no version
            {package: b, version: 1.0.0}   | PACKAGES_FILE_INVALID  | OWNER/NAME
            {package: a/b, version: 1.0}   | VERSION_INVALID        | packages.yml:2
            {tarball: somewhere}           | PACKAGES_FILE_INVALID  | needs a value for 'name'
            {tarball: somewhere, name: t}  | PACKAGE_DOWNLOAD_FAILED | not an http
            a/b                            | PACKAGES_FILE_INVALID  | not a package entry
            {private: a/b}                 | NOT_SUPPORTED          | private
            {local: missing}               | PACKAGE_INVALID        | no dbt_project.yml
            {local: .}                     | PACKAGE_DUPLICATE_NAME | the root project
            """)
    void refusesABadEntry(String entry, String code, String words) {
        list(entry);

        deps("").exits(2).says(code, words);
    }

    @Test
    void refusesTwoLists() {
        list("{local: a}");
        project.write("dependencies.yml", "packages: []");

        deps("").exits(2).says("PACKAGES_FILE_INVALID", "dependencies.yml");
    }

    @Test
    void neverEmptiesAFolderThatHoldsTheUsersOwnFiles() {
        project.write("dbt_packages/kit/dbt_project.yml", "name: kit");
        list("{local: dbt_packages/kit}");
        deps("").exits(2).says("PACKAGE_INSTALL_PATH_UNSAFE");

        project.write("dbt_project.yml", "name: app\nprofile: app\npackages-install-path: .");
        deps("").exits(2).says("PACKAGE_INSTALL_PATH_UNSAFE");

        assertThat(root.resolve("dbt_packages/kit/dbt_project.yml")).exists();
    }
}
