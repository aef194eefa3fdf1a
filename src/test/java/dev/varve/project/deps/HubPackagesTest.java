package dev.varve.project.deps;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HubPackagesTest extends DepsFixture {
    @BeforeEach
    void publish() {
        hub.publish("acme/utils", "1.2.0", "")
                .publish("acme/utils", "1.10.0", "")
                .publish("acme/utils", "1.11.0-rc1", "")
                .publish("acme/utils", "2.0.0", "")
                .publish("acme/utils", "3.0.0", "require_dbt_version: ['>=2.0.0']")
                .publish("acme/audit", "0.1.0", "packages: [{package: acme/utils, version: ['>=1.0.0', '<1.5.0']}]");
    }

    @Test
    void locksTheNewestReleaseInRangeAsDbtWouldWriteIt() {
        list("{package: acme/utils, version: ['>=1.0.0', '<2.0.0']}");

        deps("").succeeds().says("Installing acme/utils", "newest release is 2.0.0");

        assertThat(versionOf("utils")).isEqualTo("1.10.0");
        assertThat(installed()).containsExactly("utils");
        assertThat(project.read("package-lock.yml")).isEqualTo("""
                packages:
                  - name: utils
                    package: acme/utils
                    version: 1.10.0
                sha1_hash: 44b7dd5d820bc72781385dcfcbd99939cdc72279
                """);
    }

    @Test
    void theLockHoldsUntilAnUpgradeOrAnEdit() {
        list("{package: acme/utils, version: '<2.0.0'}");
        deps("--lock").succeeds();
        assertThat(root.resolve("dbt_packages")).doesNotExist();
        hub.publish("acme/utils", "1.12.0", "");

        deps("").succeeds();
        assertThat(versionOf("utils")).isEqualTo("1.10.0");

        deps("--upgrade").succeeds();
        assertThat(versionOf("utils")).isEqualTo("1.12.0");

        list("{package: acme/utils, version: 1.2.0}");
        deps("").succeeds();
        assertThat(versionOf("utils")).isEqualTo("1.2.0");
    }

    @Test
    void passesOverPrereleasesAndReleasesForAnotherDbtUnlessAsked() {
        list("{package: acme/utils, version: '<2.0.0', install_prerelease: true}");
        deps("").succeeds();
        assertThat(versionOf("utils")).isEqualTo("1.11.0-rc1");

        list("{package: acme/utils, version: '>=3.0.0'}");
        deps("").exits(2).says("PACKAGE_VERSION_NOT_FOUND", "--no-version-check", "packages.yml:2");
        deps("--no-version-check").succeeds();
        assertThat(versionOf("utils")).isEqualTo("3.0.0");
    }

    @Test
    void aPackageNarrowsTheRangeOfAnother() {
        list("{package: acme/utils, version: '>=1.0.0'}", "{package: acme/audit, version: 0.1.0}");

        deps("").succeeds();

        assertThat(installed()).containsExactlyInAnyOrder("utils", "audit");
        assertThat(versionOf("utils")).isEqualTo("1.2.0");
    }

    @Test
    void aConflictNamesBothSides() {
        list("{package: acme/utils, version: 2.0.0}", "{package: acme/audit, version: 0.1.0}");

        deps("").exits(2)
                .says("PACKAGE_CONFLICT", "packages.yml:2 asks for 2.0.0", "acme/audit 0.1.0 asks for >=1.0.0, <1.5.0");
    }

    @Test
    void packagesMayNeedEachOther() {
        hub.publish("acme/hen", "1.0.0", "packages: [{package: acme/egg, version: 1.0.0}]")
                .publish("acme/egg", "1.0.0", "packages: [{package: acme/hen, version: 1.0.0}]");
        list("{package: acme/hen, version: 1.0.0}");

        deps("").succeeds();

        assertThat(installed()).containsExactlyInAnyOrder("hen", "egg");
    }

    @Test
    void aFailedDownloadChangesNothing() {
        list("{package: acme/utils, version: 2.0.0}");
        deps("").succeeds();
        String lock = project.read("package-lock.yml");
        list("{package: acme/utils, version: 1.2.0}", "{package: acme/audit, version: 0.1.0}");
        hub.files.remove("/archives/acme/audit/0.1.0");

        deps("").exits(2).says("PACKAGE_DOWNLOAD_FAILED");

        assertThat(installed()).containsExactly("utils");
        assertThat(versionOf("utils")).isEqualTo("2.0.0");
        assertThat(project.read("package-lock.yml")).isEqualTo(lock);
    }

    @Test
    void triesAgainAfterAPassingFault() {
        list("{package: acme/utils, version: 2.0.0}");
        hub.faultsToCome.set(1);

        deps("").succeeds();

        assertThat(versionOf("utils")).isEqualTo("2.0.0");
    }

    @Test
    void goesThroughTheProxyOfTheEnvironment() throws Exception {
        list("{package: acme/utils, version: 2.0.0}");
        try (HubStandIn empty = new HubStandIn()) {
            Map<String, String> proxied = Map.of("DBT_PACKAGE_HUB_URL", empty.url(), "HTTP_PROXY", hub.url());
            Map<String, String> exempt = Map.of(
                    "DBT_PACKAGE_HUB_URL", empty.url(), "HTTP_PROXY", hub.url(), "no_proxy", "a.test, 127.0.0.1");

            project.run("deps", exempt).exits(2).says("PACKAGE_NOT_FOUND");
            project.run("deps", proxied).succeeds();
        }
    }

    @Test
    void suggestsANameAndTellsOfAMove() {
        list("{package: acme/utisl, version: 2.0.0}");
        deps("").exits(2).says("PACKAGE_NOT_FOUND", "Did you mean 'acme/utils'");

        hub.describe("acme/utils", "redirectnamespace", "newco");
        list("{package: acme/utils, version: 2.0.0}");
        deps("").succeeds().says("PACKAGE_MOVED", "newco/utils");
    }

    @Test
    void addingAPackageReplacesItsEntryAndKeepsComments() {
        project.write("packages.yml", """
                # Ours.
                packages:
                  - package: acme/utils
                    version: 1.2.0
                  # Needed by finance.
                  - package: acme/audit
                    version: "{{ var('audit', '0.1.0') }}"
                """);
        String before = project.read("packages.yml");

        deps("--add-package acme/utils@9.0.0").exits(2);
        deps("--add-package acme/utils").exits(2).says("VERSION_INVALID");
        assertThat(project.read("packages.yml")).isEqualTo(before);

        deps("--add-package acme/utils@>=1.0.0,<2.0.0").succeeds();
        assertThat(project.read("packages.yml")).isEqualTo("""
                # Ours.
                packages:
                  # Needed by finance.
                  - package: acme/audit
                    version: "{{ var('audit', '0.1.0') }}"
                  - package: acme/utils
                    version:
                    - '>=1.0.0'
                    - <2.0.0
                """);
    }

    @Test
    void addingAPackageStartsAListOrRewritesOneInBrackets() {
        deps("--add-package acme/audit@0.1.0").succeeds();
        assertThat(project.read("packages.yml")).isEqualTo("packages:\n  - package: acme/audit\n    version: 0.1.0\n");

        project.write("packages.yml", "packages: [{package: acme/audit, version: 0.1.0}]");
        deps("--add-package acme/utils@1.2.0").succeeds();
        assertThat(project.read("packages.yml")).contains("acme/audit", "acme/utils");
    }
}
