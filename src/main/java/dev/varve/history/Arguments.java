package dev.varve.history;

import dev.varve.warehouse.Column;
import dev.varve.warehouse.SqlType;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Turns the keys and times that a user types into conditions. They are values, and reach SQL only as literals. */
record Arguments(SnapshotTable table) {
    /** Stands for a part of a key that is null. */
    private static final String NULL_PART = "\\N";

    /** The offset may lack its minutes, as where a database prints it. */
    private static final DateTimeFormatter TIME = new DateTimeFormatterBuilder()
            .append(DateTimeFormatter.ISO_LOCAL_DATE_TIME)
            .optionalStart()
            .parseLenient()
            .appendOffset("+HH", "Z")
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    /**
     * A condition on the payload's columns that picks out one key.
     *
     * @param given a value for each part, or one that has them all between commas
     */
    String key(List<String> given) {
        List<String> parts = table.rules().key();
        List<String> values =
                given.size() == 1 && parts.size() > 1 ? List.of(given.get(0).split(",", -1)) : given;
        if (values.size() != parts.size()) {
            throw HistoryErrorCode.SNAPSHOT_INVALID_ARGUMENT.refusal(
                    "The key " + table.keys() + " takes " + Words.count(parts.size(), "value") + ", not "
                            + values.size() + ".",
                    "Give --key once for each part, in that order. " + NULL_PART + " stands for null.");
        }
        List<Column> types = table.workspace()
                .session()
                .describe("select " + table.keys().columns() + " from " + table.versions() + " versions");
        List<String> conditions = new ArrayList<>();
        for (int index = 0; index < parts.size(); index++) {
            conditions.add(equal("(" + parts.get(index) + ")", types.get(index).type(), values.get(index)));
        }
        return "(" + String.join(" and ", conditions) + ")";
    }

    private String equal(String part, SqlType type, String value) {
        if (value.equals(NULL_PART)) {
            return part + " is null";
        }
        if (type instanceof SqlType.Integral
                || type instanceof SqlType.Decimal
                || type instanceof SqlType.UnboundedDecimal
                || type instanceof SqlType.Floating) {
            return isNumber(value) ? part + " = " + literal(new BigDecimal(value)) : "false";
        }
        if (type instanceof SqlType.Timestamp || type instanceof SqlType.Date) {
            return part + " = " + literal(calendarTime(value));
        }
        return table.terms().text(part) + " = " + literal(value);
    }

    /** Whether a version, which has {@code varve__closed}, was true at this time. */
    String trueAt(String time) {
        return "(%s and (varve__closed is null or %s) and not %s)"
                .formatted(
                        compare("varve__start", "<=", time),
                        compare("varve__closed", ">", time),
                        table.isDeletionRecord());
    }

    /** Compares one of the time columns with a time. */
    String compare(String column, String operator, String time) {
        return switch (TimeKind.of(table.shape().start())) {
            case CALENDAR -> column + " " + operator + " " + literal(calendarTime(time));
            case TEXT -> table.terms().zoned(column) + " " + operator + " " + literal(calendarTime(time));
            case COUNTER -> {
                if (!isNumber(time)) {
                    throw HistoryErrorCode.SNAPSHOT_INVALID_ARGUMENT.refusal(
                            "'" + time + "' is not a number, and this snapshot's versions are dated with numbers.",
                            "Give the time in the unit of updated_at.");
                }
                yield column + " " + operator + " " + literal(new BigDecimal(time));
            }
        };
    }

    private static boolean isNumber(String text) {
        return text.matches("-?\\d{1,38}(\\.\\d{1,38})?");
    }

    private static Object calendarTime(String text) {
        String iso = text.strip().replace(' ', 'T');
        try {
            return iso.contains("T")
                    ? TIME.parseBest(iso, OffsetDateTime::from, LocalDateTime::from)
                    : LocalDate.parse(iso).atStartOfDay();
        } catch (DateTimeParseException malformed) {
            throw HistoryErrorCode.SNAPSHOT_INVALID_ARGUMENT.refusal(
                    "'" + text + "' is not a time.",
                    "Write it as 2024-03-01, '2024-03-01 09:30' or 2024-03-01T09:30:00+01:00.");
        }
    }

    private String literal(Object value) {
        return table.workspace().literal(value);
    }
}
