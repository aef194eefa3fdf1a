package dev.varve.project.parse;

import dev.varve.jinja.Values;
import dev.varve.project.config.Fields;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.temporal.Temporal;

/** Reads a setting that is a date or a time. */
final class Times {
    private Times() {}

    /** An {@link OffsetDateTime} where the value has an offset, else a {@link LocalDateTime}. A date is its midnight. */
    static Temporal read(Fields fields, String key) {
        String text =
                Values.str(fields.required(key)).strip().replaceFirst(" ", "T").replace(" ", "");
        try {
            if (!text.contains("T")) {
                return LocalDate.parse(text).atStartOfDay();
            }
            String time = text.substring(text.indexOf('T'));
            return time.contains("+") || time.contains("-") || time.endsWith("Z")
                    ? OffsetDateTime.parse(text)
                    : LocalDateTime.parse(text);
        } catch (DateTimeException e) {
            throw fields.invalid(
                    key,
                    "is not a date or a time: " + fields.get(key),
                    "Write it as 2030-01-31 or 2030-01-31 12:00:00+00:00.");
        }
    }
}
