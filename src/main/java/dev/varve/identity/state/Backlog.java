package dev.varve.identity.state;

import dev.varve.diagnostic.VarveException;
import dev.varve.identity.IdentityErrorCode;
import dev.varve.identity.Settings;
import dev.varve.identity.work.Storage;
import dev.varve.identity.work.Turn;
import dev.varve.identity.work.Workbench;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import dev.varve.warehouse.WarehouseErrorCode;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The changes of the state that one of the six tables has yet to show. They stay until the table has them, and working
 * one off twice does no harm, so a table that failed or was not selected catches up in its next run.
 */
public final class Backlog {
    private final Scratch scratch;
    private final Store store;
    private final RelationName state;
    private final IdentityTable table;
    private final String entries;
    private final boolean isEmpty;
    private final boolean isEverything;

    /** Reads the backlog. It fails where there is no state that was made with these settings. */
    public Backlog(Session session, RelationName state, Settings settings, IdentityTable table) {
        this.scratch = new Scratch(Workbench.of(session, state, Storage.DEFAULT));
        this.store = new Store(scratch, state);
        this.state = state;
        this.table = table;
        scratch.bench().turn().requireSettled();
        if (Header.read(scratch, state, settings).isEmpty()) {
            throw IdentityErrorCode.IDENTITY_STATE_MISSING.error(
                    "The table " + state + ", from which this one is made, has not been built.",
                    "Select it too, as with --select package:snowplow_identities.");
        }
        String own = "from " + store.name(StateTable.PENDING) + " where table_name = " + scratch.literal(table.label());
        List<@Nullable Object> row = scratch.first("select max(batch), count(*) > count(id) " + own);
        this.isEmpty = row.get(0) == null;
        this.isEverything = Boolean.TRUE.equals(row.get(1));
        // What another process queues from now on is not ours to clear.
        this.entries = own + " and batch <= " + scratch.literal(row.get(0));
    }

    public boolean isEmpty() {
        return isEmpty;
    }

    /** Whether the table has to be built whole. */
    public boolean isEverything() {
        return isEverything;
    }

    /**
     * Begins to replace the table's outdated rows.
     *
     * @param query given a table of keys, the model's query over only the state's rows that have them
     * @return the statement that finishes it, after which {@link #tidy} is due
     */
    public String makeRoom(RelationName target, UnaryOperator<String> query) {
        scratch.bench().lock(target);
        String keys = scratch.sketch("due", "select distinct id " + entries);
        String select = query.apply(
                table.topic() == Changes.Topic.CLUSTERS
                        ? scratch.sketch("due_members", "select id from " + store.members(keys) + " member")
                        : keys);
        List<String> columns = scratch.session().describe(select).stream()
                .map(Column::name)
                .map(scratch.dialect()::quote)
                .toList();
        return scratch.bench().exchange(scratch.dialect().render(target), table.key(), keys, columns, select);
    }

    /** Builds the table whole. Where another run changes the state meanwhile, it fails, and stays due. */
    public <T> T rebuild(Supplier<T> build) {
        BooleanSupplier isUnchanged = scratch.bench().turn().watch();
        T result = build.get();
        if (!isUnchanged.getAsBoolean()) {
            new Changes(scratch, store).queueWhole(table);
            throw Turn.collision(state);
        }
        return result;
    }

    public void tidy() {
        scratch.bench().dropStaged();
    }

    /** Call it once the table's rows are committed. It may lose a race for the commit to each of the other tables. */
    public void clear() {
        for (int attempt = 1; !isEmpty; attempt++) {
            try {
                scratch.execute("delete " + entries);
                return;
            } catch (VarveException failure) {
                if (failure.diagnostic().code() != WarehouseErrorCode.CONFLICT
                        || attempt == IdentityTable.values().length) {
                    throw failure;
                }
            }
        }
    }
}
