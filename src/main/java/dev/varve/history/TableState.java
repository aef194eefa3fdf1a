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
        Workspace.Row counts = table.workspace()
                .first("select count(*), " + Sql.countOf(table.isOpen(marker)) + " from " + table.versions()
                        + " versions");
        return of(table, counts.number(0), counts.number(1), marker);
    }

    static TableState of(SnapshotTable table, long rows, long openRows, @Nullable String marker) {
        String digest = null;
        if (rows > 0 && rows <= MOST_ROWS_TO_HASH) {
            digest = table.workspace()
                    .first(
                            "select md5(string_agg(digest, '' order by digest)) from (select %s as digest from %s) digests"
                                    .formatted(
                                            table.terms().digest(table.main().columns()),
                                            table.main().sql()))
                    .textOrNull(0);
        }
        return new TableState(rows, openRows, marker, digest);
    }
}
