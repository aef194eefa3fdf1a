package dev.varve.spark;

import dev.varve.diagnostic.VarveException;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.Session;
import dev.varve.warehouse.Warehouse;
import dev.varve.warehouse.WarehouseErrorCode;
import dev.varve.warehouse.jdbc.Backoff;
import java.nio.file.Path;

/** A Spark Thrift server. It holds no connection of its own. */
record SparkWarehouse(SparkTarget target, Endpoint endpoint) implements Warehouse {
    static Warehouse open(SparkTarget target, Path workingDirectory) {
        target.checkSupported();
        return new SparkWarehouse(target, new Endpoint(target, workingDirectory));
    }

    @Override
    public Dialect dialect() {
        return SparkDialect.INSTANCE;
    }

    @Override
    public Session connect() {
        for (int attempt = 0; ; attempt++) {
            try {
                return new SparkSession(ThriftConnection.open(endpoint, target));
            } catch (VarveException failure) {
                if (attempt >= target.connectRetries() || failure.code() != WarehouseErrorCode.CONNECTION_FAILED) {
                    throw failure;
                }
                Backoff.pause(target.connectSeconds());
            }
        }
    }

    @Override
    public boolean usesTransactions() {
        return false;
    }

    @Override
    public void close() {
        // Each session closes its own connection.
    }
}
