package dev.varve.duckdb;

import dev.varve.diagnostic.VarveException;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.Session;
import dev.varve.warehouse.Warehouse;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Properties;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDriver;

/** An open DuckDB database. Its first connection keeps it open, and every session is a duplicate of that one. */
final class DuckDbWarehouse implements Warehouse {
    private final DuckDBConnection root;
    private final Dialect dialect;
    private final Retries retries;
    private final List<SetupStatements.Step> connectionSetup;
    private final boolean usesTransactions;

    private DuckDbWarehouse(DuckDbTarget target, SetupStatements setup) {
        dialect = setup.dialect();
        retries = Retries.of(target.settings().section("retries"));
        connectionSetup = setup.forConnection();
        usesTransactions = !target.disablesTransactions();
        Properties options = new Properties();
        target.settings()
                .section("config_options")
                .entries()
                .forEach((name, value) -> options.setProperty(name, value.toString()));
        String path = DuckDbTarget.locate(target.path(), setup.workingDirectory());
        if (path.contains(";")) {
            // The driver would open the part before it, and read the rest as its own options.
            throw target.settings().invalid("path", "free of semicolons, in its folders' names too");
        }
        try {
            root = retries.run(
                    retries.connectAttempts(),
                    () -> new DuckDBDriver()
                            .connect("jdbc:duckdb:" + path, options)
                            .unwrap(DuckDBConnection.class));
        } catch (SQLException failure) {
            throw DuckDbErrors.ofOpening(failure, path).toException(failure);
        }
    }

    static Warehouse open(DuckDbTarget target, Path workingDirectory, Dialect dialect) {
        target.refusePythonSettings();
        SetupStatements setup = new SetupStatements(target, workingDirectory, dialect);
        List<SetupStatements.Step> steps = setup.forDatabase();
        DuckDbWarehouse warehouse = new DuckDbWarehouse(target, setup);
        try {
            run(steps, warehouse.root);
        } catch (VarveException failure) {
            warehouse.close();
            throw failure;
        }
        return warehouse;
    }

    static void loadLibrary() {
        try {
            Class.forName("org.duckdb.DuckDBNative");
            Class.forName("org.duckdb.DuckDBDriver");
        } catch (ClassNotFoundException | LinkageError unavailable) {
            // Opening meets the same fault, and reports it.
        }
    }

    private static void run(List<SetupStatements.Step> steps, Connection connection) {
        for (SetupStatements.Step step : steps) {
            try (Statement statement = connection.createStatement()) {
                statement.execute(step.sql());
            } catch (SQLException failure) {
                // Without its cause, which quotes the statement.
                throw DuckDbErrors.ofSetup(failure, step.key()).toException();
            }
        }
    }

    @Override
    public Dialect dialect() {
        return dialect;
    }

    @Override
    public Session connect() {
        DuckDBConnection connection;
        try {
            connection = root.duplicate();
        } catch (SQLException failure) {
            throw DuckDbErrors.ofStatement(failure).toException(failure);
        }
        Session session = new DuckDbSession(connection, dialect, retries);
        try {
            run(connectionSetup, connection);
        } catch (VarveException failure) {
            session.close();
            throw failure;
        }
        return session;
    }

    @Override
    public boolean usesTransactions() {
        return usesTransactions;
    }

    @Override
    public void close() {
        try {
            root.close();
        } catch (SQLException failure) {
            throw DuckDbErrors.ofStatement(failure).toException(failure);
        }
    }
}
