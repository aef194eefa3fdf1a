package dev.varve.warehouse;

/** An open database. It is safe to use from several threads. */
public interface Warehouse extends AutoCloseable {
    Dialect dialect();

    /** A new connection, with no transaction open. */
    Session connect();

    /** False where the warehouse has no transactions or the profile turns them off for templates' statements. */
    boolean usesTransactions();

    /**
     * Whether a template's statement opens a transaction again once its connection has committed. dbt-postgres opens
     * only the first, so that operations and closing hooks keep what they write without a commit of their own.
     */
    default boolean beginsAgainAfterCommit() {
        return true;
    }

    /** Releases the database. Close its sessions first. */
    @Override
    void close();
}
