package dev.varve.history;

import dev.varve.warehouse.Column;
import org.jspecify.annotations.Nullable;

/**
 * The one time of a run, as constants.
 *
 * @param instant the database's clock, with a zone, for the run log
 * @param value what the snapshot's own clock says, in that clock's type
 */
record RunTime(Terms terms, String instant, String value) {
    static final String WALL_CLOCK = "cast(now() as timestamp)";

    /**
     * Reads the clocks. {@code now()} is when the transaction began, which for a run that waited for another may be
     * before that run's time, so the time is moved past the last one in the log.
     *
     * @param lastLogged that time as text
     */
    static RunTime read(Workspace workspace, String clock, @Nullable String lastLogged) {
        Terms terms = workspace.terms();
        String now = lastLogged == null
                ? "now()"
                : "greatest(now(), " + terms.zoned(workspace.literal(lastLogged)) + " + interval '1 microsecond')";
        Column type =
                workspace.session().describe("select " + Sql.enclosed(clock)).get(0);
        String value = "case when %1$s = %2$s then %3$s else %4$s end"
                .formatted(
                        terms.text(Sql.enclosed(clock)),
                        terms.text(Sql.cast("now()", type)),
                        terms.text(Sql.cast(now, type)),
                        terms.text(Sql.enclosed(clock)));
        Workspace.Row row = workspace.first("select "
                + Sql.list(terms.text(now), TimeKind.of(type) == TimeKind.COUNTER ? terms.text(clock) : value));
        return new RunTime(
                terms, terms.zoned(workspace.literal(row.text(0))), Sql.cast(workspace.literal(row.text(1)), type));
    }

    /** The same run, pretending that its clock says something else. */
    RunTime pretending(String otherValue) {
        return new RunTime(terms, instant, otherValue);
    }

    /**
     * The time as a value of the table's time columns, or null where they cannot hold it. Text is written like
     * {@code example}, so that the two sort by time.
     */
    String in(Column time, String example) {
        return switch (TimeKind.of(time)) {
            case CALENDAR -> Sql.cast(value, time);
            case COUNTER -> Sql.cast("null", time);
            case TEXT -> {
                String utc = terms.text(terms.inUtc(terms.zoned(value)));
                String text =
                        "case when %s like '%%Z' then %s || 'Z' else %s end".formatted(example, utc, terms.text(value));
                yield "case when %s like '%%T%%' then replace(%2$s, ' ', 'T') else %2$s end".formatted(example, text);
            }
        };
    }
}
