package dev.varve.engine.database;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.SchemaName;
import dev.varve.warehouse.Session;
import dev.varve.warehouse.StatementListener;
import dev.varve.warehouse.Warehouse;
import dev.varve.warehouse.WarehouseProvider;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One invocation's warehouse. It opens on first use, keeps its connections for the next node, and holds the relation
 * cache. It is safe to use from several threads.
 */
public final class Database implements AutoCloseable {
    private final WarehouseProvider provider;
    private final Supplier<Warehouse> opener;
    private final Function<String, StatementListener> listeners;
    private final RelationCache cache;
    private final Deque<Session> idle = new ArrayDeque<>();
    private final Set<Session> busy = ConcurrentHashMap.newKeySet();
    private @Nullable Warehouse warehouse;
    private volatile boolean cancelled;

    /**
     * Opens nothing yet.
     *
     * @param opener opens the warehouse of these settings, in the way that the caller may use it
     * @param listeners gives the observer of a session's statements, by the session's name
     */
    public Database(
            WarehouseProvider provider,
            Map<String, ?> settings,
            Supplier<Warehouse> opener,
            Function<String, StatementListener> listeners) {
        this.provider = provider;
        this.opener = opener;
        this.listeners = listeners;
        this.cache = new RelationCache(
                provider.dialect(), Objects.toString(provider.describe(settings).database(), ""));
    }

    public Dialect dialect() {
        return provider.dialect();
    }

    /**
     * A session for one node or operation. It takes a connection only when it first needs one.
     *
     * @param name the node's unique id, or what else the session is for
     */
    public NodeSession session(String name) {
        return new NodeSession(this, cache, listeners.apply(name));
    }

    /** Opens the warehouse now, so that a failure to reach it is reported once and not by every node. */
    public void open() {
        release(acquire());
    }

    /** Those of the schemas that do not exist, each once. */
    public List<SchemaName> missingSchemas(Collection<SchemaName> schemas) {
        Set<String> listedDatabases = new HashSet<>();
        Set<RelationKey.Schema> known = new HashSet<>();
        List<SchemaName> missing = new ArrayList<>();
        try (NodeSession session = session("list_schemas")) {
            for (SchemaName schema : schemas) {
                RelationKey.Schema key = cache.key(schema);
                if (listedDatabases.add(key.database())) {
                    for (String name : session.raw().catalog().schemas(key.database())) {
                        known.add(cache.key(SchemaName.of(key.database(), name)));
                    }
                }
                if (known.add(key)) {
                    missing.add(schema);
                }
            }
        }
        return missing;
    }

    /** Fills the relation cache for these schemas in one read. Any other schema is read when it is first asked for. */
    public void readRelations(Collection<SchemaName> schemas) {
        try (NodeSession session = session("list_relations")) {
            cache.read(schemas, () -> session.raw().catalog());
        }
    }

    /** Stops the running statements, and makes every later one fail with {@code CANCELLED} until {@link #resume}. */
    public void cancelAll() {
        cancelled = true;
        busy.forEach(Session::cancel);
    }

    /** Lets statements run again after {@link #cancelAll}, as the closing hooks of a run that failed fast must. */
    public void resume() {
        cancelled = false;
    }

    void checkNotCancelled() {
        if (cancelled) {
            throw Diagnostic.of(StandardErrorCode.CANCELLED, "The statement was cancelled.")
                    .toException();
        }
    }

    synchronized Warehouse warehouse() {
        if (warehouse == null) {
            warehouse = opener.get();
        }
        return warehouse;
    }

    Session acquire() {
        Session session = takeIdle();
        if (session == null) {
            session = warehouse().connect();
        }
        busy.add(session);
        return session;
    }

    private synchronized @Nullable Session takeIdle() {
        return idle.pollFirst();
    }

    void release(Session session) {
        busy.remove(session);
        session.observe(StatementListener.NONE);
        if (session.reset()) {
            keepIdle(session);
        } else {
            session.close();
        }
    }

    private synchronized void keepIdle(Session session) {
        idle.addFirst(session);
    }

    /** Closes every connection and releases the database, so that another process can open its file. */
    @Override
    public synchronized void close() {
        idle.forEach(Session::close);
        idle.clear();
        busy.forEach(Session::close);
        busy.clear();
        if (warehouse != null) {
            warehouse.close();
            warehouse = null;
        }
    }
}
