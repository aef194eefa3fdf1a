package dev.varve.jinja.python.time;

import dev.varve.jinja.Parameters;
import dev.varve.jinja.python.Errors;
import dev.varve.jinja.python.PythonObject;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Year;
import java.time.temporal.ChronoField;
import org.jspecify.annotations.Nullable;

/** Gives java.time values the behaviour of Python's dates, times and timedeltas. */
public final class Temporals {
    private Temporals() {}

    /** The Python object for a plain date, time or duration; null for any other value. */
    public static @Nullable PythonObject view(@Nullable Object value) {
        if (value instanceof LocalDate date) {
            return new DateValue(date);
        } else if (value instanceof LocalDateTime local) {
            return new DateTimeValue(local, null);
        } else if (value instanceof OffsetDateTime aware) {
            return new DateTimeValue(aware.toLocalDateTime(), Zone.fixed(aware.getOffset()));
        } else if (value instanceof LocalTime time) {
            return new TimeValue(time, null);
        } else if (value instanceof OffsetTime time) {
            return new TimeValue(time.toLocalTime(), Zone.fixed(time.getOffset()));
        }
        return value instanceof Duration duration ? new DeltaValue(duration) : null;
    }

    static LocalDate date(long year, long month, long day) {
        within("year", year, 1, 9999);
        within("month", month, 1, 12);
        within("day", day, 1, Month.of((int) month).length(Year.isLeap(year)));
        return LocalDate.of((int) year, (int) month, (int) day);
    }

    static LocalDate dateOfEpochDay(long epochDay) {
        if (epochDay < LocalDate.of(1, 1, 1).toEpochDay()
                || epochDay > LocalDate.of(9999, 12, 31).toEpochDay()) {
            throw Errors.value("The date is outside the years 1 to 9999");
        }
        return LocalDate.ofEpochDay(epochDay);
    }

    static LocalTime time(long hour, long minute, long second, long microsecond) {
        within("hour", hour, 0, 23);
        within("minute", minute, 0, 59);
        within("second", second, 0, 59);
        within("microsecond", microsecond, 0, 999_999);
        return LocalTime.of((int) hour, (int) minute, (int) second, (int) microsecond * 1000);
    }

    /** The date with the fields that the arguments give. */
    static LocalDate replace(LocalDate date, Parameters given) {
        return date(
                given.integer("year", date.getYear()),
                given.integer("month", date.getMonthValue()),
                given.integer("day", date.getDayOfMonth()));
    }

    /** The time with the fields that the arguments give. */
    static LocalTime replace(LocalTime time, Parameters given) {
        return time(
                given.integer("hour", time.getHour()),
                given.integer("minute", time.getMinute()),
                given.integer("second", time.getSecond()),
                given.integer("microsecond", microsecond(time)));
    }

    static long microsecond(LocalTime time) {
        return time.getLong(ChronoField.MICRO_OF_SECOND);
    }

    static void within(String field, long value, long least, long most) {
        if (value < least || value > most) {
            throw Errors.value("The " + field + " must be from " + least + " to " + most + ", not " + value);
        }
    }
}
