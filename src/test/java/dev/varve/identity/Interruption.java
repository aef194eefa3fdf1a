package dev.varve.identity;

import dev.varve.testing.TestProject;
import dev.varve.warehouse.Session;
import dev.varve.warehouse.StatementListener;
import dev.varve.warehouse.Warehouse;
import dev.varve.warehouse.Warehouses;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Does something of a test's just before a session first sends a statement in which a pattern is found. */
public final class Interruption implements StatementListener {
    private final Pattern statement;
    private final Runnable action;
    private boolean hasHappened;

    /** Unlike an exception, it lets the run tidy nothing up, as when its process is killed. */
    public static final class Death extends Error {}

    public Interruption(String statement, Runnable action) {
        this.statement = Pattern.compile(statement);
        this.action = action;
    }

    public static Interruption deathAt(String statement) {
        return new Interruption(statement, () -> {
            throw new Death();
        });
    }

    /** Gives some work a session of its own on the project's database, and interrupts it. */
    public void during(TestProject project, Consumer<Session> work) {
        Map<String, Object> settings = new HashMap<>(project.database().settings());
        try (Warehouse warehouse =
                        Warehouses.provider((String) settings.get("type")).open(settings, project.root());
                Session session = warehouse.connect()) {
            session.observe(this);
            work.accept(session);
        }
    }

    @Override
    public void started(String sql) {
        if (!hasHappened && statement.matcher(sql).find()) {
            hasHappened = true;
            action.run();
        }
    }
}
