package dev.varve.identity.state;

import dev.varve.identity.IdentityErrorCode;
import dev.varve.identity.Settings;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The changes of the state that one of the six tables has yet to show. They stay until the table has them, and working
 * one off twice does no harm, so a table that failed or was not selected catches up in its next run.
 */
public final class Backlog {
    private final Scratch scratch;
    private final Store store;
    private final IdentityTable table;
    private final String entries;
    private final boolean isEmpty;
    private final boolean isEverything;

    /** Reads the backlog. It fails where there is no state that was made with these settings. */
    public Backlog(Session session, RelationName state, Settings settings, IdentityTable table) {
        this.scratch = new Scratch(session);
        this.store = new Store(scratch, state);
        this.table = table;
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
     * Deletes the table's outdated rows.
     *
     * @param query given a table of keys, the model's query over only the state's rows that have them
     * @return the statement that writes their successors, after which {@link #tidy} is due
     */
    public String makeRoom(RelationName target, UnaryOperator<String> query) {
        scratch.session().lock(target);
        String keys = scratch.stage("due", "select distinct id " + entries);
        String name = scratch.dialect().render(target);
        scratch.execute("delete from %s where %s in (select id from %s)".formatted(name, table.key(), keys));
        String select = query.apply(
                table.topic() == Changes.Topic.CLUSTERS
                        ? scratch.stage("due_members", "select id from " + store.members(keys) + " member")
                        : keys);
        String columns = scratch.session().describe(select).stream()
                .map(Column::name)
                .map(scratch.dialect()::quote)
                .collect(Collectors.joining(", "));
        return "insert into " + name + " (" + columns + ")\n" + select;
    }

    public void tidy() {
        scratch.dropStaged();
    }

    /** Call it once the table's rows are committed. */
    public void clear() {
        if (!isEmpty) {
            scratch.execute("delete " + entries);
        }
    }
}
