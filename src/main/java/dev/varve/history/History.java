package dev.varve.history;

import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** One snapshot's table, on one session. Changes are made under a {@link Writer}. */
public final class History {
    private final Workspace workspace;
    private final RelationName name;
    private final Rules rules;

    public History(Session session, RelationName name, Rules rules, Inspection inspection) {
        this.workspace = Workspace.of(session, name, inspection);
        this.name = name;
        this.rules = rules;
    }

    /**
     * Plans and checks a run. In a transaction, the table has by then been given the columns that it needs.
     *
     * @param source the query to record
     * @param create makes the table from a query, and is called where the table does not exist
     */
    public Run plan(String source, RunOptions options, Consumer<String> create) {
        return workspace.abandoningOnFailure(() -> {
            StoredTable main = lockedTable();
            Ledger ledger = ledger(main);
            Runnable creation = () -> create.accept(emptyTable(source, options));
            if (main.exists()) {
                ledger.settle();
            } else {
                ledger.startOver();
                if (!workspace.canRollBack()) {
                    return plan(main, ledger, source, options, true).after(creation);
                }
                creation.run();
                main = StoredTable.read(workspace, name);
            }
            return plan(main, ledger, source, options, true);
        });
    }

    /** Plans and checks a run without touching the table. It needs a transaction, which the caller rolls back. */
    public Run preview(String source, RunOptions options) {
        StoredTable main = StoredTable.read(workspace, name);
        if (main.exists()) {
            main.requireTable();
        }
        return plan(main, ledger(main), source, options, false);
    }

    private Run plan(StoredTable main, Ledger ledger, String source, RunOptions options, boolean writable) {
        SourceQuery query = SourceQuery.describe(workspace, source, rules, options.clock());
        if (main.exists()) {
            return Run.plan(MetaRenames.upToDate(main, rules, ledger), ledger, query, options, writable);
        }
        Shape shape = Shape.of(
                workspace.dialect(), name.toString(), workspace.session().describe(emptyTable(source, options)), rules);
        return Run.plan(SnapshotTable.of(main, shape, rules), ledger, query, options, writable);
    }

    /** A query without rows that has the columns, in dbt's order and types, which a first run gives the table. */
    private String emptyTable(String source, RunOptions options) {
        String time = Sql.enclosed(Objects.requireNonNullElse(rules.strategy().updatedAt(), options.clock()));
        String marker = rules.endMarker() == null ? "null" : Sql.enclosed(rules.endMarker());
        List<String> meta = new ArrayList<>(List.of(
                workspace.terms().text("null") + " as " + rules.name(MetaColumn.ID),
                time + " as " + rules.name(MetaColumn.UPDATED_AT),
                time + " as " + rules.name(MetaColumn.VALID_FROM),
                "coalesce(" + time + ", " + marker + ") as " + rules.name(MetaColumn.VALID_TO)));
        if (rules.keepsFlag()) {
            meta.add(workspace.terms().text("null") + " as " + rules.name(MetaColumn.IS_DELETED));
        }
        return "select *, " + Sql.list(meta) + " from " + Sql.enclosed(source) + " source limit 0";
    }

    public RelationName archiveName() {
        return SnapshotTable.archiveName(workspace.dialect(), name);
    }

    /** Reads the table, which must exist. Reading writes nothing and needs no transaction. */
    public HistoryReader reader() {
        StoredTable main = StoredTable.read(workspace, name);
        requireBuilt(main);
        Ledger ledger = workspace.ledger(Books.find(workspace, name).ifReadable(), main);
        return new HistoryReader(MetaRenames.upToDate(main, rules, ledger), ledger);
    }

    /**
     * Plans changes to the table, which must exist, in a transaction.
     *
     * @param writable whether a plan is going to be applied, which needs a {@link Writer}
     */
    public Maintenance maintenance(boolean writable) {
        StoredTable main = writable ? lockedTable() : StoredTable.read(workspace, name);
        requireBuilt(main);
        Ledger ledger = ledger(main);
        if (writable) {
            ledger.settle();
        }
        return new Maintenance(main, rules, ledger, writable);
    }

    private void requireBuilt(StoredTable main) {
        if (!main.exists()) {
            throw HistoryErrorCode.SNAPSHOT_NOT_BUILT.refusal(
                    "The table " + name + " does not exist yet.", "`varve snapshot` creates it.");
        }
    }

    /** Other programs know nothing of the {@link Writer}'s lock, so the table itself is closed to writers too. */
    private StoredTable lockedTable() {
        StoredTable main = StoredTable.read(workspace, name);
        if (main.exists()) {
            main.requireTable();
            workspace.dialect().lockTableStatement(name).ifPresent(workspace::execute);
        }
        return main;
    }

    private Ledger ledger(StoredTable main) {
        return workspace.ledger(Books.find(workspace, name), main);
    }
}
