package dev.varve.history;

import dev.varve.warehouse.Column;
import java.util.List;

/** Makes each change with a statement of its own, which the session's transaction holds together. */
final class TransactionWrites implements Writes {
    private final Workspace workspace;
    private long added;

    TransactionWrites(Workspace workspace) {
        this.workspace = workspace;
    }

    @Override
    public SnapshotTable reshape(SnapshotTable table) {
        return table.reshaped();
    }

    @Override
    public void add(SnapshotTable table, StoredTable target, List<Column> payload, String rows) {
        added += workspace.execute(table.insertion(target, payload, rows).statement(target));
    }

    @Override
    public void amend(SnapshotTable table, String amendments) {
        String assignments = table.name(MetaColumn.VALID_TO) + " = amendment.varve__new_end";
        if (table.rules().settings().flagDeleted()) {
            assignments += ", " + table.name(MetaColumn.IS_DELETED) + " = "
                    + Sql.cast("amendment.varve__new_flag", table.shape().column(MetaColumn.IS_DELETED));
        }
        for (StoredTable target : table.tables()) {
            workspace.execute("""
                    update %s as version set %s
                    from (select varve__row, varve__new_end, varve__new_flag from %s where varve__archived = %s) amendment
                    where %s = amendment.varve__row""".formatted(
                            target.sql(), assignments, amendments, table.isArchive(target), table.address("version.")));
        }
    }

    @Override
    public void flag(SnapshotTable table, String versions, boolean set) {
        for (StoredTable target : table.tables()) {
            workspace.execute("update %s as version set %s = %s where %s"
                    .formatted(
                            target.sql(),
                            table.name(MetaColumn.IS_DELETED),
                            set ? "'True'" : "'False'",
                            table.isAmong("version.", target, versions)));
        }
    }

    @Override
    public void remove(SnapshotTable table, String versions) {
        for (StoredTable target : table.tables()) {
            workspace.execute("delete from %s as version where %s"
                    .formatted(target.sql(), table.isAmong("version.", target, versions)));
        }
    }

    @Override
    public void removeWhere(SnapshotTable table, String condition) {
        table.tables().forEach(target -> delete(target, condition));
    }

    @Override
    public long added() {
        return added;
    }

    @Override
    public void insert(StoredTable target, Insertion rows) {
        workspace.execute(rows.statement(target));
    }

    @Override
    public void keep(StoredTable target, Insertion rows) {
        insert(target, rows);
    }

    @Override
    public void update(StoredTable target, String column, String value, String condition) {
        workspace.execute("update %s as kept set %s = %s where %s".formatted(target.sql(), column, value, condition));
    }

    @Override
    public void update(StoredTable target, String column, String value, Match match) {
        update(target, column, value, match.exists());
    }

    @Override
    public void delete(StoredTable target, String condition) {
        workspace.execute("delete from " + target.sql() + " where " + condition);
    }

    @Override
    public void delete(StoredTable target, Match match) {
        workspace.execute("delete from " + target.sql() + " as kept where " + match.exists());
    }

    @Override
    public void replay(SnapshotTable scratch, Edits edits) {
        edits.write(scratch, new TransactionWrites(workspace));
    }
}
