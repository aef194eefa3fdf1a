package dev.varve.engine.materialize;

import dev.varve.engine.invocation.TimeWindow;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The period of event time that one batch covers. */
enum BatchSize {
    HOUR(ChronoUnit.HOURS, "uuuu-MM-dd'T'HH"),
    DAY(ChronoUnit.DAYS, "uuuu-MM-dd"),
    MONTH(ChronoUnit.MONTHS, "uuuu-MM"),
    YEAR(ChronoUnit.YEARS, "uuuu");

    private final ChronoUnit unit;
    private final String pattern;

    BatchSize(ChronoUnit unit, String pattern) {
        this.unit = unit;
        this.pattern = pattern;
    }

    /** The periods that cover a span. There is at least one, so that a first run always makes the table. */
    List<TimeWindow> covering(OffsetDateTime from, OffsetDateTime to) {
        List<TimeWindow> windows = new ArrayList<>();
        OffsetDateTime start = floor(from);
        do {
            OffsetDateTime end = start.plus(1, unit);
            windows.add(new TimeWindow(start, end));
            start = end;
        } while (start.isBefore(to));
        return windows;
    }

    /** The period that is running at a moment, or has just ended then, and so many before it. */
    List<TimeWindow> upTo(OffsetDateTime moment, long lookback) {
        return covering(floor(moment.minusNanos(1)).minus(lookback, unit), moment);
    }

    /** A batch's name in progress lines and file names, such as {@code 2024-03}. */
    String label(TimeWindow window) {
        return DateTimeFormatter.ofPattern(pattern, Locale.ROOT).format(window.start());
    }

    private OffsetDateTime floor(OffsetDateTime time) {
        return switch (this) {
            case HOUR, DAY -> time.truncatedTo(unit);
            case MONTH -> time.truncatedTo(ChronoUnit.DAYS).withDayOfMonth(1);
            case YEAR -> time.truncatedTo(ChronoUnit.DAYS).withDayOfYear(1);
        };
    }
}
