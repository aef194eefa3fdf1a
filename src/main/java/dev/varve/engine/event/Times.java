package dev.varve.engine.event;

import java.time.Instant;
import java.time.LocalDate;

/** Moments and durations as logs and artifacts write them. The JDK's formatters take too long to load. */
public final class Times {
    private Times() {}

    /** {@code 2024-01-31T12:00:00.000000Z}. */
    public static String utc(Instant moment) {
        return local(moment) + "Z";
    }

    /** The same without its zone, as in {@code node_info}. */
    static String local(Instant moment) {
        return LocalDate.ofEpochDay(Math.floorDiv(moment.getEpochSecond(), 86_400)) + "T" + preciseClock(moment);
    }

    /** {@code 12:00:00}, in UTC. */
    static String clock(Instant moment) {
        int second = Math.floorMod(moment.getEpochSecond(), 86_400);
        return padded(second / 3600, 2) + ":" + padded(second / 60 % 60, 2) + ":" + padded(second % 60, 2);
    }

    @SuppressWarnings("JavaInstantGetSecondsGetNano") // The seconds are those of the clock.
    static String preciseClock(Instant moment) {
        return clock(moment) + "." + padded(moment.getNano() / 1000, 6);
    }

    public static double secondsBetween(Instant start, Instant end) {
        return (end.getEpochSecond() - start.getEpochSecond()) + (end.getNano() - start.getNano()) / 1e9;
    }

    /** Seconds with a fixed number of decimal places, in any locale. */
    static String decimal(double seconds, int places) {
        long scale = Math.round(Math.pow(10, places));
        long scaled = Math.round(Math.max(0, seconds) * scale);
        return scaled / scale + "." + padded(scaled % scale, places);
    }

    private static String padded(long number, int digits) {
        String text = Long.toString(number);
        return "0".repeat(digits - text.length()) + text;
    }
}
