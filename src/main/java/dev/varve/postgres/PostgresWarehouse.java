package dev.varve.postgres;

import dev.varve.diagnostic.VarveException;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.Session;
import dev.varve.warehouse.Warehouse;
import dev.varve.warehouse.jdbc.Backoff;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.postgresql.Driver;
import org.postgresql.core.BaseConnection;

/** A PostgreSQL database. It holds no connection of its own. */
final class PostgresWarehouse implements Warehouse {
    private final PostgresTarget target;
    private final Dialect dialect;
    private final String url;
    private final Properties properties;
    private @Nullable String setup;
    private boolean readOnly;

    private PostgresWarehouse(PostgresTarget target, Path workingDirectory, Dialect dialect) {
        this.target = target;
        this.dialect = dialect;
        this.url = target.url();
        this.properties = target.driverProperties(workingDirectory);
    }

    static Warehouse open(PostgresTarget target, Path workingDirectory, Dialect dialect) {
        return new PostgresWarehouse(target, workingDirectory, dialect);
    }

    static Warehouse openToRead(PostgresTarget target, Path workingDirectory, Dialect dialect) {
        PostgresWarehouse warehouse = new PostgresWarehouse(target, workingDirectory, dialect);
        warehouse.readOnly = true;
        return warehouse;
    }

    @Override
    public Dialect dialect() {
        return dialect;
    }

    @Override
    public Session connect() {
        PostgresSession session = new PostgresSession(connectWithRetries(), dialect, target.database());
        try {
            session.setUp(setup(session));
            return session;
        } catch (VarveException failure) {
            session.close();
            throw failure.diagnostic()
                    .withHint("Check 'role' in the target in profiles.yml.")
                    .toException(failure);
        }
    }

    private BaseConnection connectWithRetries() {
        for (int attempt = 0; ; attempt++) {
            try {
                Connection connection = new Driver().connect(url, properties);
                if (connection == null) {
                    throw target.settings().invalid("host", "a host name or an address");
                }
                connection.setNetworkTimeout(Runnable::run, 0);
                return connection.unwrap(BaseConnection.class);
            } catch (SQLException failure) {
                if (attempt >= target.retries() || !PostgresErrors.isTransient(failure)) {
                    throw PostgresErrors.ofConnecting(failure, target).toException(failure);
                }
                Backoff.pause((long) attempt * attempt);
            }
        }
    }

    private synchronized String setup(Session session) {
        if (setup == null) {
            setup = "set time zone " + dialect.literal(serverTimeZone(session))
                    + target.role().map(role -> "; set role " + role).orElse("")
                    + (readOnly ? "; set default_transaction_read_only = on" : "");
        }
        return setup;
    }

    /**
     * The time zone that a session gets when its client names none, as dbt's does. The driver always names the
     * machine's, which hides the server's, and with it {@code now()::timestamp} would differ between laptops.
     */
    private static String serverTimeZone(Session session) {
        List<@Nullable Object> row = session.query("""
                select (select substr(setting, 10) from pg_db_role_setting, unnest(setconfig) setting
                        where setting ilike 'timezone=%'
                          and setdatabase in (0, (select oid from pg_database where datname = current_database()))
                          and setrole in (0, (select oid from pg_roles where rolname = session_user))
                        order by setrole desc, setdatabase desc limit 1),
                       current_setting('is_superuser') = 'on', current_setting('log_timezone')""").rows().get(0);
        Object zone = row.get(0);
        if (zone == null && Objects.equals(row.get(1), true)) {
            zone = session.query("select max(setting) from pg_file_settings where lower(name) = 'timezone' and applied")
                    .scalar();
        }
        // Others may not read the server's files. initdb writes one zone there for both sessions and the log.
        return String.valueOf(zone == null ? row.get(2) : zone);
    }

    @Override
    public boolean usesTransactions() {
        return true;
    }

    @Override
    public boolean beginsAgainAfterCommit() {
        return false;
    }

    @Override
    public void close() {
        // Each session closes its own connection.
    }
}
