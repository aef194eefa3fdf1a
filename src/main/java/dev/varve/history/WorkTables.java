package dev.varve.history;

import dev.varve.diagnostic.VarveException;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.WarehouseErrorCode;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The passing tables of a writer on Spark, which lie beside the bookkeeping. Their names hold the number of the run
 * that they are for. Once that run is over, whoever made them, nothing can still commit from them and they are dropped.
 */
final class WorkTables {
    private static final int ID_LENGTH = 8;

    private final Workspace workspace;
    private final Ledger ledger;
    private final List<RelationName> own = new ArrayList<>();

    WorkTables(Workspace workspace, Ledger ledger) {
        this.workspace = workspace;
        this.ledger = ledger;
    }

    /** Plain files are the quickest to write. An Iceberg catalog makes a table of its own kind from them. */
    RelationName store(String select) {
        return store(select, "parquet");
    }

    RelationName store(String select, String format) {
        RelationName name = ledger.books()
                .placed()
                .schema()
                .relation(prefix() + ledger.nextRun() + "_"
                        + UUID.randomUUID().toString().substring(0, ID_LENGTH));
        own.add(name);
        workspace.execute("create table %s using %s as\n%s".formatted(workspace.render(name), format, select));
        return name;
    }

    /** Leaves the tables to the run log, since another writer may need them to finish this one's work. */
    List<RelationName> release() {
        List<RelationName> released = List.copyOf(own);
        own.clear();
        return released;
    }

    void discardOwn() {
        release().forEach(this::discard);
    }

    /** Drops the tables of this run and of all before it. */
    void discardUpTo(long run) {
        Pattern named = Pattern.compile(Pattern.quote(prefix()) + "(\\d{1,18})_[0-9a-f]+");
        for (Relation relation :
                workspace.catalog().relations(List.of(ledger.books().placed().schema()))) {
            Matcher match = named.matcher(relation.name().identifier());
            if (match.matches() && Long.parseLong(match.group(1)) <= run) {
                discard(relation.name());
            }
        }
    }

    void discard(RelationName table) {
        try {
            workspace.session().execute(workspace.dialect().discardStatement(table));
        } catch (VarveException failure) {
            // Another writer may be dropping it too. If it stays, the next run tries again.
            if (failure.code() != WarehouseErrorCode.DATABASE_ERROR) {
                throw failure;
            }
        }
    }

    private String prefix() {
        return workspace.dialect().identifierKey(ledger.books().snapshot().identifier(), true) + "__varve_work_";
    }
}
