package dev.varve.contract.release;

import dev.varve.contract.release.Finding.Verdict;
import dev.varve.format.Json;
import dev.varve.format.Plain;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** The findings of a comparison, gravest first, as text, JSON or Markdown. */
public final class DiffReport {
    private static final long JSON_FORMAT = 1;
    private static final int MOST_READERS_SHOWN = 20;

    private final String baseline;
    private final List<Finding> findings;
    private final Readers readers;

    /** {@code baseline} names the earlier release: a git ref or a folder. */
    public DiffReport(String baseline, List<Finding> findings, Readers readers) {
        this.baseline = baseline;
        this.findings = findings.stream()
                .sorted(Comparator.comparing(Finding::verdict)
                        .thenComparing(finding -> finding.model().id()))
                .toList();
        this.readers = readers;
    }

    public String text() {
        List<String> lines = new ArrayList<>();
        for (Finding finding : findings) {
            PublishedModel model = finding.model();
            lines.add(finding.verdict() + " " + model.label() + " (" + model.position() + ") "
                    + finding.change().key());
            lines.add("  " + finding.message());
            lines.add("  downstream: " + downstream(finding));
            if (finding.advice() != null) {
                lines.add((finding.isBreaking() ? "  fix: " : "  reason: ") + finding.advice());
            }
            if (finding.isBreaking()) {
                lines.add("  or accept it: " + acceptance(finding));
            }
            lines.add("");
        }
        lines.add(summary());
        return String.join("\n", lines);
    }

    public String json() {
        List<Map<String, Object>> entries = new ArrayList<>();
        for (Finding finding : findings) {
            PublishedModel model = finding.model();
            entries.add(Plain.mapOf(
                    "verdict", finding.verdict().key(),
                    "change", finding.change().key(),
                    "model", model.name(),
                    "version", model.version(),
                    "unique_id", model.id(),
                    "file", model.position().file(),
                    "columns", finding.columns(),
                    "message", finding.message(),
                    "downstream", readers.downstreamOf(finding),
                    "fix", finding.isBreaking() ? finding.advice() : null,
                    "reason", finding.verdict() == Verdict.ACCEPTED ? finding.advice() : null));
        }
        return Json.text(Plain.mapOf(
                "format", JSON_FORMAT, "against", baseline, "breaking", count(Verdict.BREAKING), "findings", entries));
    }

    public String markdown() {
        StringJoiner lines =
                new StringJoiner("\n").add("### Contract changes").add("").add(escaped(summary()));
        if (!findings.isEmpty()) {
            lines.add("")
                    .add("| Verdict | Model | Change | Downstream | Fix or reason |")
                    .add("|---|---|---|---|---|");
        }
        for (Finding finding : findings) {
            String verdict =
                    finding.isBreaking() ? "**breaking**" : finding.verdict().key();
            StringJoiner row = new StringJoiner(" | ", "| ", " |").add(verdict);
            String advice = finding.advice() == null ? "" : finding.advice();
            List.of(finding.model().label(), finding.message(), downstream(finding), advice)
                    .forEach(cell -> row.add(escaped(cell)));
            lines.add(row.toString());
        }
        return lines.toString();
    }

    /** The entry that would let a break through, and where it goes. */
    public static String acceptance(Finding finding) {
        PublishedModel model = finding.model();
        boolean gone = finding.change() == Change.MODEL_REMOVED || finding.change() == Change.MODEL_DISABLED;
        return "add {change: " + finding.change().key()
                + (gone ? ", model: " + model.name() : "")
                + (model.version() == null ? "" : ", version: " + model.version())
                + (finding.columns().size() == 1
                        ? ", column: " + finding.columns().get(0)
                        : "")
                + ", reason: WHY} to meta.varve.accepted_breaks of " + (gone ? "any model" : model.name());
    }

    private String summary() {
        if (findings.isEmpty()) {
            return "No contract has changed since " + baseline + ".";
        }
        return "Changes since " + baseline + ": " + count(Verdict.BREAKING) + " breaking, " + count(Verdict.ACCEPTED)
                + " accepted, " + count(Verdict.COMPATIBLE) + " compatible.";
    }

    private long count(Verdict verdict) {
        return findings.stream().filter(finding -> finding.verdict() == verdict).count();
    }

    private String downstream(Finding finding) {
        List<String> ids = readers.downstreamOf(finding);
        if (ids.size() > MOST_READERS_SHOWN) {
            // An exposure is what people outside the project notice, so none is left out.
            List<String> shown = new ArrayList<>(ids.subList(0, MOST_READERS_SHOWN));
            ids.stream()
                    .skip(MOST_READERS_SHOWN)
                    .filter(id -> id.startsWith("exposure."))
                    .forEach(shown::add);
            int more = ids.size() - shown.size();
            return String.join(", ", shown) + (more == 0 ? "" : " and " + more + " more");
        }
        return ids.isEmpty() ? "none known" : String.join(", ", ids);
    }

    /** An underscore within a word is plain text in Markdown, and names are full of them. */
    private static String escaped(String text) {
        return text.replaceAll("\\s+", " ")
                .replaceAll("[\\\\`*|<>\\[\\]~&@#]|(?<![\\p{L}\\p{N}])_|_(?![\\p{L}\\p{N}])", "\\\\$0");
    }
}
