package dev.varve.engine.seed.file;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A way to write dates, given in the {@code %d/%m/%Y} notation that dbt's users know from Python. */
record DateSpelling(DateTimeFormatter formatter) {
    /** Empty where the format has a code that is not known here. */
    static Optional<DateSpelling> of(String format) {
        DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder().parseCaseInsensitive();
        int i = 0;
        while (i < format.length()) {
            char next = format.charAt(i++);
            if (next != '%') {
                builder.appendLiteral(next);
                continue;
            }
            // With nothing between two numbers, only their widths tell them apart.
            boolean packed = format.startsWith("%", i + 1) || (i >= 3 && format.charAt(i - 3) == '%');
            char code = i < format.length() ? format.charAt(i++) : '%';
            switch (code) {
                case 'Y' -> builder.appendValue(ChronoField.YEAR, 4);
                case 'y' -> builder.appendValueReduced(ChronoField.YEAR, 2, 2, 1969);
                case 'm' -> builder.appendPattern(packed ? "MM" : "M");
                case 'd' -> builder.appendPattern(packed ? "dd" : "d");
                case 'H' -> builder.appendPattern(packed ? "HH" : "H");
                case 'I' -> builder.appendPattern(packed ? "hh" : "h");
                case 'M' -> builder.appendPattern("mm");
                case 'S' -> builder.appendPattern("ss");
                case 'b' -> builder.appendPattern("MMM");
                case 'B' -> builder.appendPattern("MMMM");
                case 'p' -> builder.appendPattern("a");
                default -> {
                    return Optional.empty();
                }
            }
        }
        return Optional.of(new DateSpelling(builder.toFormatter(Locale.US).withResolverStyle(ResolverStyle.STRICT)));
    }

    /** A date or a timestamp, or null where the text is spelt otherwise. */
    @Nullable
    Temporal parse(String text) {
        try {
            TemporalAccessor parsed = formatter.parseBest(text, LocalDateTime::from, LocalDate::from);
            return (Temporal) parsed;
        } catch (DateTimeParseException otherSpelling) {
            return null;
        }
    }
}
