package dev.varve.engine.materialize;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.history.RecordedTables;
import dev.varve.project.manifest.Manifest;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.Seed;
import dev.varve.project.manifest.Snapshot;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.RelationKind;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.SchemaName;
import dev.varve.warehouse.Session;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Keeps every materialization away from a table with snapshot history, which nothing can rebuild. Such a table is
 * known from the project's snapshots, from Varve's record of its runs, or, where only dbt has written it, by its shape.
 */
final class SnapshotGuard {
    private static final String ID_COLUMN = "dbt_scd_id";
    private static final List<String> META_COLUMNS =
            List.of(ID_COLUMN, "dbt_updated_at", "dbt_valid_from", "dbt_valid_to");

    /** What is known of a schema from before the run. It is read when a node first meets a table there. */
    private record Survey(RecordedTables recorded, Set<String> withIdColumn) {}

    private final Manifest manifest;
    private final List<Snapshot> snapshots;
    private final Map<SchemaName, Survey> surveys = new ConcurrentHashMap<>();

    SnapshotGuard(Manifest manifest) {
        this.manifest = manifest;
        this.snapshots = new ArrayList<>(manifest.all(Snapshot.class));
        for (Resource resource : manifest.disabled()) {
            if (resource instanceof Snapshot snapshot) {
                snapshots.add(snapshot);
            }
        }
    }

    /** Fails if the node, which is about to be written, has the name of a snapshot table. */
    void check(Build build) {
        Relation existing =
                build.session().relations().get(build.context().self().name()).orElse(null);
        if (existing != null && existing.kind() == RelationKind.TABLE && holdsHistory(build, existing.name())) {
            throw Diagnostic.of(
                            MaterializeErrorCode.SNAPSHOT_PROTECTED,
                            "The table " + existing.name() + " holds snapshot history, which building "
                                    + build.node().uniqueId() + " under its name would destroy.")
                    .at(build.node().position())
                    .withHint(
                            "Give the node another alias or schema. If the history is no longer wanted, rename or drop the table by hand.")
                    .toException();
        }
    }

    private boolean holdsHistory(Build build, RelationName table) {
        for (Snapshot snapshot : snapshots) {
            if (isAt(snapshot, table) && columns(build, table).contains(idColumn(snapshot))) {
                return true;
            }
        }
        Session session = build.session().raw();
        Survey survey = surveys.computeIfAbsent(
                table.schemaName().orElseThrow(),
                schema -> new Survey(
                        RecordedTables.in(session, schema),
                        new HashSet<>(session.catalog().tablesWithColumn(schema, ID_COLUMN))));
        if (survey.recorded().holdsHistory(session, table.identifier())) {
            return true;
        }
        // A copy of a snapshot has the same shape, but its node reads a snapshot or brings those columns itself.
        return survey.withIdColumn().contains(table.identifier())
                && columns(build, table).containsAll(META_COLUMNS)
                && !readsSnapshot(build.node())
                && !bringsIdColumn(build);
    }

    private static boolean isAt(Snapshot snapshot, RelationName table) {
        return snapshot.alias().equalsIgnoreCase(table.identifier())
                && snapshot.schema().equalsIgnoreCase(table.schema());
    }

    private static String idColumn(Snapshot snapshot) {
        Object renamed = snapshot.config().map("snapshot_meta_column_names").get(ID_COLUMN);
        return renamed instanceof String name ? name.toLowerCase(Locale.ROOT) : ID_COLUMN;
    }

    private static List<String> columns(Build build, RelationName table) {
        return names(build.session().columns(table));
    }

    private static List<String> names(List<Column> columns) {
        return columns.stream()
                .map(column -> column.name().toLowerCase(Locale.ROOT))
                .toList();
    }

    private boolean readsSnapshot(Node node) {
        Set<String> seen = new HashSet<>();
        Deque<String> pending = new ArrayDeque<>(node.dependsOn().nodes());
        while (!pending.isEmpty()) {
            Resource parent = manifest.get(pending.pop());
            if (parent instanceof Snapshot) {
                return true;
            }
            parent.dependsOn().nodes().stream().filter(seen::add).forEach(pending::push);
        }
        return false;
    }

    private static boolean bringsIdColumn(Build build) {
        if (build.node() instanceof Seed seed && build.context().get("sql") == null) {
            return header(seed).toLowerCase(Locale.ROOT).contains(ID_COLUMN);
        }
        return names(build.session().raw().describe(build.sql())).contains(ID_COLUMN);
    }

    private static String header(Seed seed) {
        try (BufferedReader reader = Files.newBufferedReader(seed.file())) {
            return Objects.requireNonNullElse(reader.readLine(), "");
        } catch (IOException e) {
            throw Diagnostic.of(StandardErrorCode.FILE_ACCESS, "Cannot read " + seed.originalFilePath() + ": " + e)
                    .toException(e);
        }
    }
}
