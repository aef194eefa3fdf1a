package dev.varve.history;

import dev.varve.history.Books.Kind;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.SchemaName;
import dev.varve.warehouse.Session;
import java.util.HashSet;
import java.util.Set;

/** The tables of one schema that the bookkeeping knows to hold history, whatever the project now says of them. */
public final class RecordedTables {
    private final SchemaName schema;
    private final Set<String> runLogs;

    private RecordedTables(SchemaName schema, Set<String> runLogs) {
        this.schema = schema;
        this.runLogs = runLogs;
    }

    /** Reads the catalog once. */
    public static RecordedTables in(Session session, SchemaName schema) {
        Set<String> runLogs = new HashSet<>();
        for (Relation relation : session.catalog().relations(Books.places(session.dialect(), schema))) {
            if (relation.name().identifier().endsWith(Kind.RUNS.suffix())) {
                runLogs.add(relation.name().identifier());
            }
        }
        return new RecordedTables(schema, runLogs);
    }

    /**
     * Whether an existing table is a snapshot's, an archive or bookkeeping. Only for a name that the bookkeeping knows
     * does this ask the database, since the snapshot's table may have been dropped by hand and another made.
     */
    public boolean holdsHistory(Session session, String identifier) {
        Dialect dialect = session.dialect();
        RelationName name = schema.relation(identifier);
        for (Kind kind : Kind.values()) {
            if (identifier.endsWith(kind.suffix())) {
                return true;
            }
        }
        if (identifier.endsWith(SnapshotTable.ARCHIVE_SUFFIX)
                && !runLogs.isEmpty()
                && hasColumn(session, name, SnapshotTable.ARCHIVED_AT)) {
            return true;
        }
        if (!runLogs.contains(Books.identifier(dialect, name, Kind.RUNS))) {
            return false;
        }
        Workspace workspace = Workspace.of(session, name, Inspection.NONE);
        Books books = Books.find(workspace, name);
        return workspace.query("select id_column from " + books.sql(Kind.RUNS) + " order by run desc limit 1").stream()
                .anyMatch(row -> hasColumn(session, name, row.text(0)));
    }

    private static boolean hasColumn(Session session, RelationName table, String column) {
        return Sql.named(session.dialect(), session.catalog().columns(table), column)
                .isPresent();
    }
}
