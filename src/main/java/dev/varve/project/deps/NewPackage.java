package dev.varve.project.deps;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.SourcePosition;
import dev.varve.diagnostic.VarveException;
import dev.varve.format.Plain;
import dev.varve.format.Yaml;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The package of {@code --add-package}.
 *
 * @param source {@code hub}, {@code git} or {@code local}
 * @param version empty for a local package
 */
public record NewPackage(String source, String name, String version) {
    private static final SourcePosition ORIGIN = SourcePosition.of("--add-package");

    /** Reads {@code NAME@VERSION}, or the path of a local package. */
    public static NewPackage parse(String source, String argument) {
        if (source.equals("local")) {
            return new NewPackage(source, argument, "");
        }
        int at = argument.lastIndexOf('@');
        String version = argument.substring(at + 1);
        // The only '@' of git@host:owner/name.git comes before the host, and no revision has a colon.
        if (at <= 0 || version.isEmpty() || version.contains(":")) {
            throw Diagnostic.of(DepsErrorCode.VERSION_INVALID, "--add-package needs a version after the package.")
                    .withHint("Write NAME@VERSION, as in dbt-labs/dbt_utils@1.3.0.")
                    .toException();
        }
        return new NewPackage(source, argument.substring(0, at), version);
    }

    /** The list with this package at its end, in place of any other entry for it. */
    PackageList addTo(PackageList list, List<PackageEntry> entries) {
        Map<String, Object> fields = fields();
        String shortName = new PackageEntry(fields, fields, ORIGIN).shortName();
        List<PackageEntry> replaced = entries.stream()
                .filter(entry -> entry.shortName().equals(shortName))
                .toList();
        List<Object> items = new ArrayList<>();
        entries.stream().filter(entry -> !replaced.contains(entry)).forEach(entry -> items.add(entry.written()));
        items.add(fields);
        Map<String, Object> document = new LinkedHashMap<>(list.document());
        document.put(PackageList.PACKAGES, items);
        String edited = edit(list.text(), entries, replaced);
        return list.withText(reads(edited, document) ? edited : Yaml.write(document));
    }

    private Map<String, Object> fields() {
        Object versions = version.contains(",") ? List.of(version.split(",")) : version;
        return switch (source) {
            case "hub" -> Plain.mapOf("package", name, "version", versions);
            case "git" -> Plain.mapOf("git", name, "revision", version);
            default -> Plain.mapOf("local", name);
        };
    }

    /** Changes only the lines concerned, which keeps the user's comments. It suits a list written with dashes. */
    private String edit(String text, List<PackageEntry> entries, List<PackageEntry> replaced) {
        List<String> lines = new ArrayList<>(text.lines().toList());
        String item = Yaml.write(List.of(fields()));
        if (entries.isEmpty()) {
            lines.removeIf(line -> line.matches("packages:\\s*(\\[\\s*])?\\s*"));
            lines.add("packages:\n" + item.indent(2).stripTrailing());
        } else {
            int last = entries.get(entries.size() - 1).position().line() - 1;
            lines.add(
                    endOfItem(lines, last),
                    item.indent(indentation(lines.get(last))).stripTrailing());
        }
        for (int i = replaced.size() - 1; i >= 0; i--) {
            int start = replaced.get(i).position().line() - 1;
            if (start < lines.size()) {
                lines.subList(start, endOfItem(lines, start)).clear();
            }
        }
        return String.join("\n", lines) + "\n";
    }

    private static int endOfItem(List<String> lines, int start) {
        int end = start + 1;
        while (end < lines.size() && indentation(lines.get(end)) > indentation(lines.get(start))) {
            end++;
        }
        return end;
    }

    private static int indentation(String line) {
        return line.length() - line.stripLeading().length();
    }

    private static boolean reads(String text, Map<String, Object> expected) {
        try {
            return expected.equals(Yaml.parse(ORIGIN.file(), text));
        } catch (VarveException brokenByTheEdit) {
            return false;
        }
    }
}
