package dev.varve.warehouse;

/** Something that not every warehouse can do. */
public enum Ability {
    /** Several statements, DDL among them, commit together or not at all. */
    TRANSACTIONS,
    /** {@code create temporary table}, seen by its session alone. */
    TEMPORARY_TABLES,
    /** All the statements of a transaction see one state of a table, whatever others commit meanwhile. */
    CONSISTENT_READS,
    /** A temporary table is planned well only after {@code analyze}. */
    MANUAL_STATISTICS,
    /** Only one thread can read a table until the transaction that filled it has committed. */
    SERIAL_UNTIL_COMMIT,
    /** Row ids are numbers that grow as rows are added, and a scan skips the rows below a bound on them. */
    ORDERED_ROW_IDS,
    /** Without an index, finding a few rows of a large table by a key is slow. */
    LOOKUP_INDEXES,
    /** A table's definition holds its constraints, and the database refuses rows that break them. */
    CONSTRAINTS,
    /** The {@code merge} statement. */
    MERGE,
    /** {@code insert overwrite} replaces just the partitions that the new rows fall in. */
    PARTITION_OVERWRITE,
    /** {@code create or replace} gives a table or a view any new shape. */
    CREATE_OR_REPLACE,
    /** A table that has indexes can be renamed. */
    RENAME_INDEXED_TABLES,
    MATERIALIZED_VIEWS,
    /** {@code grant} and {@code revoke}. */
    GRANTS,
    /** A view follows its table through a rename, and is dropped with it. */
    BOUND_VIEWS,
    /** Queries can read and write files on the machine where Varve runs. */
    LOCAL_FILES,
    /** One connection reaches several databases. */
    CROSS_DATABASE,
    /** A subquery in {@code from} needs no alias, in every release of the warehouse. */
    UNNAMED_SUBQUERIES,
    /** The length of a text type is kept, and longer text is refused. */
    TEXT_LENGTHS
}
