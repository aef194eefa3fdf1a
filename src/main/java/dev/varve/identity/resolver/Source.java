package dev.varve.identity.resolver;

import dev.varve.diagnostic.VarveException;
import dev.varve.identity.IdentityErrorCode;
import dev.varve.identity.Settings;
import dev.varve.identity.work.Conditions;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Expressions;
import java.time.LocalDateTime;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The events that the resolver is given. */
final class Source {
    private final Scratch scratch;
    private final String rows;
    private final Settings settings;
    private final Layout layout;

    Source(Scratch scratch, String select, Settings settings, List<String> identifierColumns) {
        this.scratch = scratch;
        this.rows = "(\n" + select + "\n)";
        this.settings = settings;
        this.layout = new Layout(scratch.dialect(), scratch.session().describe(select), identifierColumns);
    }

    Layout layout() {
        return layout;
    }

    /** A query for the rows that count, from this {@code load_tstamp} on, in the columns of the layout. */
    String since(LocalDateTime from) {
        return """
                select * from (select %s from %s s where %s and %s) timed
                where coalesce(derived_tstamp, collector_tstamp) is not null""".formatted(
                layout.list(field -> field.reading() + " as " + field.name()), rows, counts(), loadedSince(from));
    }

    private String loadedSince(LocalDateTime from) {
        Column load = layout.column("load_tstamp");
        return Conditions.since(scratch.dialect(), "s." + scratch.dialect().quote(load.name()), load.type(), from);
    }

    /** The same for all time. */
    String all() {
        return since(settings.start());
    }

    /** Fails on a timestamp that {@link #since} would take for null, or that has no year of four digits. */
    void requireValidTimes(LocalDateTime from) {
        StringBuilder faultyColumn = new StringBuilder("case");
        for (String name : Layout.TIMES) {
            boolean typed = Expressions.isTemporal(layout.column(name).type());
            faultyColumn.append(" when not coalesce(%s between %s and %s, %s) then '%s'"
                    .formatted(
                            layout.time(name),
                            scratch.dialect().literal(LocalDateTime.of(1, 1, 1, 0, 0)),
                            scratch.dialect().literal(LocalDateTime.of(9999, 12, 31, 23, 59, 59, 999_999_000)),
                            typed ? "true" : layout.text(name) + " is null",
                            name));
        }
        String read = loadedSince(from);
        List<List<@Nullable Object>> faults = scratch.query(
                "select * from (select %s as event_id, %s end as faulty from %s s where %s and %s) checked\n"
                        + "where faulty is not null order by event_id limit 1",
                layout.text("event_id"),
                faultyColumn,
                rows,
                counts(),
                Expressions.isTemporal(layout.column("load_tstamp").type())
                        ? read
                        : "coalesce(" + read + ", " + layout.text("load_tstamp") + " is not null)");
        if (!faults.isEmpty()) {
            throw badTime(faults.get(0));
        }
    }

    private static VarveException badTime(List<@Nullable Object> fault) {
        return IdentityErrorCode.IDENTITY_INVALID_EVENT.error(
                "The event with event_id '" + fault.get(0) + "' has a bad timestamp in " + fault.get(1)
                        + ". Nothing was changed.",
                "Correct or remove the row. Text must look like 2024-03-01 09:00:00, with or without an offset.");
    }

    private String counts() {
        String identified = layout.text("event_id") + " is not null";
        return settings.appIds().isEmpty()
                ? identified
                : settings.appIds().stream()
                        .map(scratch.dialect()::literal)
                        .collect(Collectors.joining(", ", identified + " and " + layout.text("app_id") + " in (", ")"));
    }
}
