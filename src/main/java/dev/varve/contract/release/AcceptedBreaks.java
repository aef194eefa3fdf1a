package dev.varve.contract.release;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.Suggestions;
import dev.varve.diagnostic.VarveException;
import dev.varve.format.Plain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The entries of {@code meta.varve.accepted_breaks}. An entry that names neither a change nor a column would let every
 * later break through as well, so it counts only in the release that adds it.
 */
final class AcceptedBreaks {
    private static final List<String> KEYS = List.of("reason", "change", "column", "version", "model");

    private record Entry(
            String model,
            @Nullable String version,
            @Nullable String change,
            @Nullable String column,
            String reason) {
        boolean covers(Finding finding) {
            return (version == null || version.equals(finding.model().version()))
                    && (change == null || change.equals(finding.change().key()))
                    && (column == null || finding.columns().contains(column.toLowerCase(Locale.ROOT)));
        }
    }

    private final Map<String, List<Entry>> byModelName = new HashMap<>();

    AcceptedBreaks(Release before, Release after) {
        for (PublishedModel model : after.models()) {
            List<Object> earlier = new ArrayList<>();
            if (model.acceptedBreaks() != null) {
                before.versionsOf(model).forEach(old -> earlier.addAll(Plain.list(old.acceptedBreaks())));
            }
            for (Object written : Plain.list(model.acceptedBreaks())) {
                Entry entry = read(model, written);
                if (entry.change() != null || entry.column() != null || !earlier.contains(written)) {
                    byModelName
                            .computeIfAbsent(entry.model(), name -> new ArrayList<>())
                            .add(entry);
                }
            }
        }
    }

    List<Finding> appliedTo(List<Finding> findings) {
        return findings.stream()
                .map(finding -> finding.isBreaking() ? accept(finding) : finding)
                .toList();
    }

    private Finding accept(Finding finding) {
        for (Entry entry : byModelName.getOrDefault(finding.model().name(), List.of())) {
            if (entry.covers(finding)) {
                return finding.accepted(entry.reason());
            }
        }
        return finding;
    }

    private static Entry read(PublishedModel model, Object written) {
        Map<String, Object> keys = Plain.map(written);
        for (String key : keys.keySet()) {
            if (!KEYS.contains(key)) {
                String hint = Suggestions.hint(key, KEYS, "Its keys are " + String.join(", ", KEYS) + ".");
                throw invalid(model, "has the unknown key '" + key + "'.", hint);
            }
        }
        String reason = Objects.toString(keys.get("reason"), "").strip();
        if (reason.isEmpty()) {
            throw invalid(
                    model,
                    "gives no reason.",
                    "Write each as {column: NAME, reason: WHY} or {change: KIND, reason: WHY}.");
        }
        String change = text(keys, "change");
        List<String> changes = Arrays.stream(Change.values()).map(Change::key).toList();
        if (change != null && !changes.contains(change)) {
            String hint = Suggestions.hint(change, changes, "`varve contract diff` shows the kind of each change.");
            throw invalid(model, "names the unknown change '" + change + "'.", hint);
        }
        return new Entry(
                Objects.toString(keys.get("model"), model.name()),
                text(keys, "version"),
                change,
                text(keys, "column"),
                reason);
    }

    private static @Nullable String text(Map<String, Object> keys, String key) {
        Object value = keys.get(key);
        return value == null ? null : value.toString();
    }

    private static VarveException invalid(PublishedModel model, String fault, String hint) {
        return Diagnostic.of(
                        ReleaseErrorCode.INVALID_ACCEPTED_BREAK,
                        "An entry of meta.varve.accepted_breaks on " + model.label() + " " + fault)
                .at(model.position())
                .withHint(hint)
                .toException();
    }
}
