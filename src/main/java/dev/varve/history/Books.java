package dev.varve.history;

import dev.varve.diagnostic.VarveException;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.SchemaAccess;
import dev.varve.warehouse.SchemaName;
import dev.varve.warehouse.WarehouseErrorCode;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;

/**
 * Where a snapshot's bookkeeping is. It goes in {@code varve_<schema>} where the role may write there, and else beside
 * the snapshot. Each snapshot has tables of its own, so that runs of different snapshots never touch the same one.
 *
 * @param exist whether the run log has been created
 */
record Books(Workspace workspace, RelationName snapshot, SchemaName schema, boolean exist) {
    private static final int MOST_ATTEMPTS = 500;
    private static final Duration PAUSE = Duration.ofMillis(20);

    enum Kind {
        RUNS,
        UNDO,
        QUARANTINE,
        SHELF;

        String suffix() {
            return "__varve_" + name().toLowerCase(Locale.ROOT);
        }
    }

    /** The schemas where the bookkeeping of a schema's snapshots may be, the preferred one first. */
    static List<SchemaName> places(Dialect dialect, SchemaName home) {
        String key = dialect.identifierKey(home.schema(), home.quoting().schema());
        return List.of(new SchemaName(home.database(), dialect.suffixed("varve_" + key, ""), home.quoting()), home);
    }

    /** A name that does not depend on how the snapshot's own is spelt. */
    static String identifier(Dialect dialect, RelationName snapshot, Kind kind) {
        return dialect.suffixed(
                dialect.identifierKey(snapshot.identifier(), snapshot.quoting().identifier()), kind.suffix());
    }

    static Books find(Workspace workspace, RelationName snapshot) {
        List<SchemaName> places =
                places(workspace.dialect(), snapshot.schemaName().orElseThrow());
        for (SchemaName place : places) {
            Books books = new Books(workspace, snapshot, place, true);
            if (workspace.catalog().find(books.name(Kind.RUNS)).isPresent()) {
                return books;
            }
        }
        return new Books(workspace, snapshot, places.get(0), false);
    }

    /**
     * Creates the preferred schema where the role may. This is done outside any transaction, because first runs of
     * several snapshots would otherwise conflict over it.
     */
    static void prepareSchema(Workspace workspace, RelationName snapshot) {
        SchemaName own =
                places(workspace.dialect(), snapshot.schemaName().orElseThrow()).get(0);
        for (int attempt = 1; workspace.catalog().schemaAccess(own) == SchemaAccess.CREATABLE; attempt++) {
            workspace.session().commit();
            try {
                workspace.execute(workspace.dialect().createSchemaStatement(own));
                return;
            } catch (VarveException failure) {
                boolean anotherIsCreating = failure.code() == WarehouseErrorCode.CONFLICT && attempt < MOST_ATTEMPTS;
                if (anotherIsCreating) {
                    LockSupport.parkNanos(PAUSE.toNanos());
                } else if (!workspace.canRollBack() && failure.code() == WarehouseErrorCode.DATABASE_ERROR) {
                    // Spark tells of a lacking privilege only by refusing.
                    return;
                } else if (workspace.catalog().schemaAccess(own) == SchemaAccess.CREATABLE) {
                    throw failure;
                }
            }
        }
    }

    /** The same books with a place chosen for them, if they have none yet. */
    Books placed() {
        if (exist || workspace.catalog().schemaAccess(schema) == SchemaAccess.WRITABLE) {
            return new Books(workspace, snapshot, schema, true);
        }
        return new Books(workspace, snapshot, snapshot.schemaName().orElseThrow(), true);
    }

    /** Whoever may read a snapshot may audit it, with or without its bookkeeping. Not for use in a transaction. */
    Books ifReadable() {
        try {
            if (exist) {
                workspace.query("select 1 from " + sql(Kind.RUNS) + " limit 0");
            }
            return this;
        } catch (VarveException failure) {
            if (failure.code() != WarehouseErrorCode.DATABASE_ERROR) {
                throw failure;
            }
            return new Books(workspace, snapshot, schema, false);
        }
    }

    RelationName name(Kind kind) {
        return schema.relation(identifier(workspace.dialect(), snapshot, kind));
    }

    String sql(Kind kind) {
        return workspace.render(name(kind));
    }

    StoredTable read(Kind kind) {
        return StoredTable.read(workspace, name(kind));
    }
}
