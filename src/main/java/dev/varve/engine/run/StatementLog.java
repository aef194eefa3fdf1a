package dev.varve.engine.run;

import dev.varve.engine.database.AdapterResponse;
import dev.varve.engine.event.SqlQuery;
import dev.varve.engine.event.SqlQueryStatus;
import dev.varve.engine.invocation.Events;
import dev.varve.warehouse.StatementListener;
import dev.varve.warehouse.StatementStatus;
import java.time.Duration;

/** Logs each statement of one session. */
record StatementLog(Events events, String session) implements StatementListener {
    @Override
    public void started(String sql) {
        events.emit(new SqlQuery(session, sql));
    }

    @Override
    public void finished(StatementStatus status, Duration elapsed) {
        events.emit(new SqlQueryStatus(AdapterResponse.of(status).message(), elapsed.toNanos() / 1e9));
    }
}
