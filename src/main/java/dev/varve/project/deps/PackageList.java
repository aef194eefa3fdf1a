package dev.varve.project.deps;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.SourcePosition;
import dev.varve.diagnostic.Suggestions;
import dev.varve.diagnostic.VarveException;
import dev.varve.format.Digests;
import dev.varve.format.Plain;
import dev.varve.format.Yaml;
import dev.varve.format.YamlMap;
import dev.varve.project.config.TextFiles;
import dev.varve.project.config.YamlRenderer;
import dev.varve.project.template.BaseContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A YAML file that may list packages: packages.yml, dependencies.yml or package-lock.yml.
 *
 * @param shownAs the file's name in messages
 * @param text empty where there is no such file
 */
record PackageList(Path file, String shownAs, String text, Map<String, Object> document) {
    static final String PACKAGES = "packages";

    /** The list that a project keeps, in whichever of the two files. {@code prefix} goes before names in messages. */
    static PackageList of(Path projectRoot, String prefix) {
        PackageList packages = read(projectRoot, "packages.yml", prefix);
        PackageList dependencies = read(projectRoot, "dependencies.yml", prefix);
        for (String key : packages.document.keySet()) {
            if (!key.equals(PACKAGES) && !key.equals(LockFile.HASH)) {
                throw packages.invalid(
                        "'" + key + "' does not belong in packages.yml.",
                        Suggestions.hint(key, List.of(PACKAGES), "The file holds only a list under 'packages'."));
            }
        }
        if (!dependencies.document.containsKey(PACKAGES)) {
            return packages;
        }
        if (packages.document.containsKey(PACKAGES)) {
            throw dependencies.invalid("Both this file and packages.yml list packages.", "Keep them all in one file.");
        }
        return dependencies;
    }

    static PackageList read(Path folder, String name, String prefix) {
        Path file = folder.resolve(name);
        String text = Files.exists(file) ? TextFiles.read(file, prefix + name) : "";
        return new PackageList(file, prefix + name, "", Map.of()).withText(text);
    }

    /** The same file with other contents, not yet written. */
    PackageList withText(String contents) {
        Object parsed = Yaml.parse(shownAs, contents);
        Object items = Plain.map(parsed).get(PACKAGES);
        if ((parsed != null && !(parsed instanceof Map)) || (items != null && !(items instanceof List))) {
            throw invalid("The file must hold a list under 'packages'.", "Start each package with a dash.");
        }
        return new PackageList(file, shownAs, contents, Plain.map(parsed));
    }

    List<PackageEntry> entries(BaseContext context) {
        BaseContext withSecrets = context.allowingSecrets();
        YamlRenderer renderer = new YamlRenderer(withSecrets);
        List<PackageEntry> entries = new ArrayList<>();
        for (Object item : Plain.list(document.get(PACKAGES))) {
            if (!(item instanceof YamlMap written)) {
                throw invalid("'" + item + "' is not a package entry.", "Write '- package: OWNER/NAME' and a version.");
            }
            Map<String, Object> rendered = new LinkedHashMap<>(renderer.render(written));
            rendered.replaceAll((key, value) -> withSecrets.revealSecrets(value));
            entries.add(new PackageEntry(written, rendered, written.position()));
        }
        return entries;
    }

    /** What has to be fetched, which a bundled package does not. */
    static List<Requirement> requirements(List<PackageEntry> entries) {
        return entries.stream()
                .filter(entry -> !entry.isBundled())
                .map(PackageEntry::requirement)
                .toList();
    }

    /** dbt's {@code sha1_hash}, by which either tool tells whether a lock file belongs to these entries. */
    static String hash(List<PackageEntry> entries) {
        return Digests.hex(
                "SHA-1",
                entries.stream().map(PackageEntry::canonicalText).sorted().collect(Collectors.joining("\n")));
    }

    private VarveException invalid(String message, String hint) {
        return Diagnostic.of(DepsErrorCode.PACKAGES_FILE_INVALID, message)
                .at(SourcePosition.of(shownAs))
                .withHint(hint)
                .toException();
    }
}
