package dev.varve.project.deps;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.CommandResult;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchivePackagesTest extends DepsFixture {
    private static final String SETTINGS = "top/dbt_project.yml";

    @Test
    void sendsASecretOnlyToItsOwnAddressAndWritesItNowhere() {
        hub.files.put("/kit.tar.gz", HubStandIn.archive(SETTINGS, "name: other", "top/VERSION", "1"));
        String address = hub.url().replace("//", "//me:{{ env_var('DBT_ENV_SECRET_TOKEN') }}@") + "/moved/kit.tar.gz";
        list("{tarball: \"" + address + "\", name: kit}");

        deps("").succeeds().neverSays(SECRET);
        deps("").succeeds();

        assertThat(versionOf("kit")).isEqualTo("1");
        assertThat(hub.authorizations)
                .containsEntry(
                        "/moved/kit.tar.gz",
                        "Basic " + Base64.getEncoder().encodeToString(("me:" + SECRET).getBytes(UTF_8)))
                .containsEntry("/kit.tar.gz", "null");
        assertThat(project.read("package-lock.yml")).contains("env_var").doesNotContain(SECRET);
        assertThat(project.read("logs/dbt.log")).doesNotContain(SECRET);
    }

    @Test
    void aSecretThatIsSpeltOutStaysOutOfTheLock() {
        hub.files.put("/kit", HubStandIn.archive(SETTINGS, "name: kit"));
        list("{tarball: '" + hub.url() + "/kit?key=" + SECRET + "', name: kit}");

        deps("").succeeds().says("PACKAGE_SECRET_IN_ADDRESS").neverSays(SECRET);

        assertThat(project.read("package-lock.yml")).doesNotContain(SECRET);
    }

    @Test
    void refusesAnArchiveThatReachesOutside() {
        project.write("precious/kept", "mine");
        String outside = root.resolve("precious").toString();
        List<byte[]> archives = List.of(
                HubStandIn.archive(SETTINGS, "name: kit", "top/../../../../../precious/kept", "theirs"),
                HubStandIn.archive(SETTINGS, "name: kit", outside + "/kept", "theirs"),
                HubStandIn.archive(SETTINGS, "name: kit", "top/door", "->" + outside, "top/door/kept", "theirs"),
                HubStandIn.archive(SETTINGS, "name: kit", "top/door", "->" + outside, "top/door/link", "->kept"),
                HubStandIn.archive(SETTINGS, "name: kit", "top/copy", "=>" + outside + "/kept"));

        for (byte[] archive : archives) {
            install(archive).exits(2).says("PACKAGE_ARCHIVE_UNSAFE");

            assertThat(root.resolve("precious").toFile().list()).containsExactly("kept");
            assertThat(project.read("precious/kept")).isEqualTo("mine");
            assertThat(root.resolve("dbt_packages")).doesNotExist();
        }
    }

    @Test
    void keepsOnlyTheLinksThatStayInside() {
        install(HubStandIn.archive(SETTINGS, "name: kit", "top/in", "->dbt_project.yml", "top/out", "->" + root))
                .succeeds();

        assertThat(root.resolve("dbt_packages/kit").toFile().list()).containsExactlyInAnyOrder("dbt_project.yml", "in");
    }

    @Test
    void refusesWhatIsNotAPackage() {
        byte[] whole = HubStandIn.archive(SETTINGS, "name: kit");

        install("<html>".getBytes(UTF_8)).exits(2).says("PACKAGE_INVALID");
        install(Arrays.copyOf(whole, whole.length / 2)).exits(2).says("PACKAGE_INVALID");
        install(HubStandIn.archive("top/README", "")).exits(2).says("PACKAGE_INVALID", "dbt_project.yml");
    }

    @Test
    void aNameCannotLeadOutOfThePackagesFolder() {
        hub.publish("acme/kit", "1.0.0", "name: ../models");
        list("{package: acme/kit, version: 1.0.0}");

        deps("").exits(2).says("PACKAGE_INVALID");

        assertThat(root.resolve("models")).doesNotExist();
    }

    private CommandResult install(byte[] archive) {
        hub.files.put("/kit", archive);
        list("{tarball: '" + hub.url() + "/kit', name: kit}");
        return deps("");
    }
}
