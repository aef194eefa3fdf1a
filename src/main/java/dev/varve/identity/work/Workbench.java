package dev.varve.identity.work;

import dev.varve.warehouse.Ability;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Stages rows for one run of a model, and changes the tables that the model keeps. A table given as a {@code String} is
 * its name in SQL.
 */
public sealed interface Workbench permits TemporaryBench, LakeBench {
    /** @param owner the model's own table, beside which its others stand */
    static Workbench of(Session session, RelationName owner, Storage storage) {
        return session.dialect().supports(Ability.TRANSACTIONS)
                ? new TemporaryBench(session)
                : new LakeBench(new Lake(session, owner, storage));
    }

    Session session();

    Turn turn();

    /** Takes a lock for the rest of the transaction, where there is one. */
    void lock(RelationName name);

    /** Whether there is such a relation beside the owner. */
    boolean holds(RelationName name);

    /**
     * Stores a query's rows, and gives what to write after {@code from} to read them. Where a purpose comes again, its
     * earlier rows may be lost.
     */
    String stage(String purpose, String select);

    /** Adds rows to staged ones, and gives what stands for them all from now on. */
    String extend(String staged, String select);

    /** Stores a query's rows in a table that any statement can change, and gives its name. */
    String stageTable(String purpose, String select);

    /**
     * Stages a query that is cheap, and whose tables stay as they are until its last use. Where staging is dear,
     * the query stands for itself.
     */
    String sketch(String purpose, String select);

    /** An empty staged table, with columns as DDL lists them. */
    RelationName create(String purpose, String columns);

    /** Lets the planner know a table that has just been filled. */
    void analyze(String table);

    void dropStaged();

    /**
     * Makes a lasting table anew.
     *
     * @param shape a query without rows that gives the columns
     * @param rows a query for them in the same order, or null for none
     * @param partition the column by which several sessions share the table out, to change it at once
     */
    void recreate(RelationName table, String shape, @Nullable String rows, @Nullable String partition);

    /** Puts the rows of a query in the place of all that a table has. */
    void overwrite(String table, String select);

    /** Deletes the rows for which an expression is among the values of a query with one column. */
    void delete(String table, String key, String select);

    /** Puts staged rows in the place of those with the same key. */
    void upsert(String table, List<String> columns, List<String> key, String staged);

    /**
     * Begins to replace the rows for which an expression is among some keys.
     *
     * @param keys a table with the column {@code id}
     * @param columns those of {@code select}, which gives the successors
     * @return the statement that finishes it
     */
    String exchange(String table, String key, String keys, List<String> columns, String select);
}
