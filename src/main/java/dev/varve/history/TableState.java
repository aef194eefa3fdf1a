package dev.varve.history;

import org.jspecify.annotations.Nullable;

/**
 * What the run log remembers of a table, to tell whether something else has written to it since.
 *
 * @param marker the end of its open versions as text, or null for null
 * @param digest a hash of all its rows, for a table small enough to hash on every run
 */
record TableState(
        long rows,
        long openRows,
        @Nullable String marker,
        @Nullable String digest) {
    private static final long MOST_ROWS_TO_HASH = 20_000;

    static TableState read(SnapshotTable table, @Nullable String marker) {
        return Queries.of(table, marker).read(table.workspace());
    }

    static TableState of(SnapshotTable table, long rows, long openRows, @Nullable String marker) {
        return Queries.of(table, marker).given(table.workspace(), rows, openRows);
    }

    /** How the state is read, in a form that outlasts the settings that it was made from. */
    record Queries(String counts, String digest, @Nullable String marker) {
        static Queries of(SnapshotTable table, @Nullable String marker) {
            StoredTable main = table.main();
            return new Queries(
                    "select count(*), %s from %s versions"
                            .formatted(Sql.countOf(table.isOpen(marker)), table.versions()),
                    "select md5(%s) from (select %s as digest from %s) digests"
                            .formatted(
                                    table.workspace().concatenated("digest"),
                                    table.terms().digest(main.columns()),
                                    main.sql()),
                    marker);
        }

        TableState read(Workspace workspace) {
            Workspace.Row row = workspace.first(counts);
            return given(workspace, row.number(0), row.number(1));
        }

        private TableState given(Workspace workspace, long rows, long openRows) {
            boolean small = rows > 0 && rows <= MOST_ROWS_TO_HASH;
            return new TableState(
                    rows, openRows, marker, small ? workspace.first(digest).textOrNull(0) : null);
        }
    }
}
