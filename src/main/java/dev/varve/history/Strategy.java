package dev.varve.history;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a run tells that a row has changed. Every string is a SQL expression over the source's columns. */
public sealed interface Strategy {
    /** What dates a change, or null where the run's time does. */
    @Nullable
    String updatedAt();

    /** A newer {@code updatedAt} is a change. */
    record Timestamp(String updatedAt) implements Strategy {}

    /** A different value of any of these columns or expressions is a change. */
    record CheckListed(List<String> expressions, @Nullable String updatedAt) implements Strategy {}

    /** A different value in any source column, other than {@link Settings#ignoredColumns}, is a change. */
    record CheckAll(@Nullable String updatedAt) implements Strategy {}

    /**
     * A user's own strategy.
     *
     * @param rowChanged a condition over {@link #STORED} and {@link #SOURCE}
     * @param versionId gives a source row's {@code dbt_scd_id}
     */
    record Custom(@Nullable String updatedAt, String rowChanged, String versionId) implements Strategy {
        /** The alias of the open version. */
        public static final String STORED = "snapshotted_data";

        /** The alias of the source row. */
        public static final String SOURCE = "source_data";
    }
}
