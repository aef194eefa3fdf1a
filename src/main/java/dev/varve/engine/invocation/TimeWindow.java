package dev.varve.engine.invocation;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.VarveException;
import dev.varve.format.Yaml;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A span of event time in UTC, from {@code start} up to but not including {@code end}. */
public record TimeWindow(OffsetDateTime start, OffsetDateTime end) {

    /** The span of {@code --event-time-start} and {@code --event-time-end}, which come together or not at all. */
    static Optional<TimeWindow> between(@Nullable String start, @Nullable String end) {
        if (start == null && end == null) {
            return Optional.empty();
        }
        if (start == null || end == null) {
            throw Diagnostic.of(
                            InvocationErrorCode.CONFLICTING_FLAGS,
                            "--event-time-start and --event-time-end must be given together")
                    .toException();
        }
        return Optional.of(ordered(start, end));
    }

    /** The span of {@code --sample}: so many hours, days, months or years before now, or a start and an end. */
    static TimeWindow sample(String text, Instant now) {
        if (text.contains("{")) {
            if (Yaml.parse("--sample", text) instanceof Map<?, ?> bounds
                    && bounds.get("start") != null
                    && bounds.get("end") != null) {
                return ordered(bounds.get("start").toString(), bounds.get("end").toString());
            }
            throw invalidSample(text);
        }
        String[] words = text.strip().toLowerCase(Locale.ROOT).split(" +");
        if (words.length != 2 || !words[0].matches("\\d{1,6}")) {
            throw invalidSample(text);
        }
        ChronoUnit unit = switch (words[1]) {
            case "hour", "hours" -> ChronoUnit.HOURS;
            case "day", "days" -> ChronoUnit.DAYS;
            case "month", "months" -> ChronoUnit.MONTHS;
            case "year", "years" -> ChronoUnit.YEARS;
            default -> throw invalidSample(text);
        };
        OffsetDateTime end = now.truncatedTo(ChronoUnit.MICROS).atOffset(ZoneOffset.UTC);
        return new TimeWindow(end.minus(Long.parseLong(words[0]), unit), end);
    }

    private static TimeWindow ordered(String start, String end) {
        TimeWindow window = new TimeWindow(moment(start), moment(end));
        if (!window.start.isBefore(window.end)) {
            throw Diagnostic.of(
                            InvocationErrorCode.INVALID_FLAG_VALUE,
                            "The start of event time, " + start + ", is not before its end, " + end)
                    .toException();
        }
        return window;
    }

    /** A date or a time in ISO form, which is in UTC unless it names an offset. */
    public static OffsetDateTime moment(String text) {
        String iso = text.strip().replace(' ', 'T');
        try {
            if (!iso.contains("T")) {
                return LocalDate.parse(iso).atStartOfDay().atOffset(ZoneOffset.UTC);
            }
            return iso.matches(".*T.*[Z+-].*")
                    ? OffsetDateTime.parse(iso).withOffsetSameInstant(ZoneOffset.UTC)
                    : LocalDateTime.parse(iso).atOffset(ZoneOffset.UTC);
        } catch (DateTimeParseException e) {
            throw Diagnostic.of(InvocationErrorCode.INVALID_FLAG_VALUE, "'" + text + "' is not a date or a time")
                    .withHint("Write 2024-01-31 or '2024-01-31 12:00:00'.")
                    .toException(e);
        }
    }

    private static VarveException invalidSample(String text) {
        return Diagnostic.of(InvocationErrorCode.INVALID_FLAG_VALUE, "--sample does not understand '" + text + "'")
                .withHint(
                        "Give a number of hours, days, months or years ('3 days'), or '{start: 2024-01-01, end: 2024-02-01}'.")
                .toException();
    }
}
