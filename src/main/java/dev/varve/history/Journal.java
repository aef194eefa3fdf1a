package dev.varve.history;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.VarveException;
import dev.varve.format.Json;
import dev.varve.format.Plain;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.WarehouseErrorCode;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The commits that one run or command makes where there are no transactions. It is stored in the run log before the
 * first of them, and each takes effect once however often it is sent, so that any later writer can finish the work.
 *
 * @param version the {@link Catalog#version} of the snapshot's table from which the steps were worked out
 * @param undo what the run log's column {@code undo} becomes, as SQL
 */
record Journal(String version, List<Step> steps, TableState.Queries state, String undo) {
    private static final String STALE = "The table is no longer as Varve read it";

    /** A value that fails its statement. It cannot be a clause's condition, since Delta works those out for every row. */
    static final String FAILURE = "raise_error('" + STALE + "')";

    /**
     * One commit.
     *
     * @param evidence a query that has a row once the commit has happened, or null if it may simply be made again
     * @param decisive whether it is the first to change versions, so that the work can be given up until then
     * @param onMainTable whether it gives the snapshot's own table another version
     */
    record Step(String statement, @Nullable String evidence, boolean decisive, boolean onMainTable) {
        static Step repeatable(String statement) {
            return new Step(statement, null, false, false);
        }

        /** Inserts the rows of a run, and fails if the table has any. One more source row looks for those. */
        static Step insertion(String table, String runColumn, long run, List<String> names, String rows) {
            List<String> values = names.stream().map(name -> "incoming." + name).toList();
            return new Step(
                    """
                    merge into %1$s as kept using (
                      select *, cast(null as bigint) as varve__sought from %4$s added (%5$s)
                      union all select %8$s, %3$s) incoming
                    on kept.%2$s = varve__sought
                    when matched then update set %2$s = %6$s
                    when not matched and varve__sought is null then insert (%5$s) values (%7$s)""".formatted(
                                    table,
                                    runColumn,
                                    run,
                                    rows,
                                    Sql.list(names),
                                    FAILURE,
                                    Sql.list(values),
                                    Sql.list(Collections.nCopies(names.size(), "null"))),
                    "select 1 from %s where %s = %s limit 1".formatted(table, runColumn, run),
                    false,
                    false);
        }
    }

    static boolean isConflict(VarveException failure) {
        return failure.code() == WarehouseErrorCode.CONFLICT
                || failure.diagnostic().message().contains(STALE);
    }

    static Diagnostic conflict(RelationName table) {
        return Diagnostic.of(
                        WarehouseErrorCode.CONFLICT,
                        "Another writer changed " + table + " first, and this one changed no version.")
                .withHint("Run again when the other has finished.");
    }

    String toText() {
        List<?> listed = steps.stream()
                .map(step -> Plain.mapOf(
                        "statement",
                        step.statement(),
                        "evidence",
                        step.evidence(),
                        "decisive",
                        step.decisive(),
                        "on_main_table",
                        step.onMainTable()))
                .toList();
        return Json.text(Plain.mapOf(
                "version",
                version,
                "steps",
                listed,
                "counts",
                state.counts(),
                "digest",
                state.digest(),
                "marker",
                state.marker(),
                "undo",
                undo));
    }

    static Journal parse(String origin, String text) {
        Map<String, Object> fields = Plain.map(Json.parse(origin, text));
        List<Step> steps = Plain.list(fields.get("steps")).stream()
                .map(Plain::map)
                .map(step -> new Step(
                        String.valueOf(step.get("statement")),
                        (String) step.get("evidence"),
                        Boolean.TRUE.equals(step.get("decisive")),
                        Boolean.TRUE.equals(step.get("on_main_table"))))
                .toList();
        return new Journal(
                String.valueOf(fields.get("version")),
                steps,
                new TableState.Queries(
                        String.valueOf(fields.get("counts")), String.valueOf(fields.get("digest")), (String)
                                fields.get("marker")),
                String.valueOf(fields.get("undo")));
    }
}
