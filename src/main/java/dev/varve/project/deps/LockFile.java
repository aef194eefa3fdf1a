package dev.varve.project.deps;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.format.Yaml;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The text of package-lock.yml, laid out as dbt lays it out so that the two tools can take turns with it. */
final class LockFile {
    static final String NAME = "package-lock.yml";
    static final String HASH = "sha1_hash";

    private LockFile() {}

    static String text(List<Pinned> packages, String hash, DepsHost host) {
        List<Map<String, String>> entries = new ArrayList<>();
        for (Pinned pinned : packages) {
            Map<String, String> entry = new TreeMap<>(pinned.lockFields());
            entry.put("name", pinned.name());
            entry.replaceAll((key, value) -> withoutSecrets(value, pinned, host));
            entries.add(entry);
        }
        String list = entries.isEmpty() ? " []\n" : "\n" + Yaml.write(entries).indent(2);
        return PackageList.PACKAGES + ":" + list + Yaml.write(Map.of(HASH, hash));
    }

    private static String withoutSecrets(String value, Pinned pinned, DepsHost host) {
        String masked = host.mask(value);
        if (!masked.equals(value)) {
            Diagnostic warning = Diagnostic.of(
                            DepsErrorCode.PACKAGE_SECRET_IN_ADDRESS,
                            "'" + masked + "' spells out a secret, which " + NAME + " leaves out.")
                    .at(pinned.requirement().position())
                    .withHint("Write {{ env_var('DBT_ENV_SECRET_…') }} in its place, or the lock cannot be installed.");
            host.warn("DepsScrubbedPackageName", warning);
        }
        return masked;
    }
}
