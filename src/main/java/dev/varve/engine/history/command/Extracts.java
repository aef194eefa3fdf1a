package dev.varve.engine.history.command;

import dev.varve.engine.history.SnapshotJob;
import dev.varve.history.HistoryErrorCode;
import dev.varve.project.manifest.Manifest;
import dev.varve.project.manifest.Ref;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.SourceRef;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.RelationName;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the relation that {@code history backfill --from} names. The text is a name, and is never run. */
final class Extracts {
    private static final String PART = "\"[^\"]+\"|[^.\"\\s]+";
    private static final Pattern DOTTED = Pattern.compile("(%1$s)(?:\\.(%1$s))?(?:\\.(%1$s))?".formatted(PART));
    private static final Pattern CALL =
            Pattern.compile("(?:ref|source)\\(\\s*['\"]([^'\"]+)['\"]\\s*(?:,\\s*['\"]([^'\"]+)['\"]\\s*)?\\)");

    private Extracts() {}

    /** The project's own names come first. A bare name that is not one of them is a table beside the snapshot. */
    static RelationName find(Snapshots snapshots, SnapshotJob job, String text) {
        List<String> parts = parts(text);
        Resource known = inProject(snapshots.workspace().manifest(), parts);
        if (known != null) {
            return snapshots
                    .templates()
                    .relationOf(known, job.build().session())
                    .name();
        }
        Dialect dialect = job.build().session().dialect();
        List<String> names = parts.stream()
                .map(part -> part.startsWith("\"")
                        ? part.substring(1, part.length() - 1)
                        : dialect.identifierKey(part, false))
                .toList();
        int size = names.size();
        return RelationName.of(
                size == 3 ? names.get(0) : job.table().database(),
                size >= 2 ? names.get(size - 2) : job.table().schema(),
                names.get(size - 1));
    }

    private static List<String> parts(String text) {
        Matcher match = CALL.matcher(text.strip());
        if (!match.matches() && !match.usePattern(DOTTED).matches()) {
            throw HistoryErrorCode.SNAPSHOT_INVALID_ARGUMENT.refusal(
                    "'" + text + "' is not the name of a relation.",
                    "Give --from a model, a seed, source_name.table or schema.table.");
        }
        List<String> parts = new ArrayList<>();
        for (int group = 1; group <= match.groupCount() && match.group(group) != null; group++) {
            parts.add(match.group(group));
        }
        return parts;
    }

    private static @Nullable Resource inProject(Manifest manifest, List<String> parts) {
        return switch (parts.size()) {
            case 1 -> manifest.resolve(Ref.to(parts.get(0)), manifest.projectName());
            case 2 -> manifest.resolve(new SourceRef(parts.get(0), parts.get(1)), manifest.projectName());
            default -> null;
        };
    }
}
