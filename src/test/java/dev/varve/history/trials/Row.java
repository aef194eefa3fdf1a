package dev.varve.history.trials;

import java.time.LocalDateTime;

/**
 * A source row. Times are whole hours since the start of 2024.
 *
 * @param id null in a faulty row
 * @param note a column that no strategy checks
 * @param updatedAt null in a faulty row
 * @param gone what {@code deleted_when} reads
 */
record Row(Integer id, String plan, int note, Integer updatedAt, boolean gone) {
    static final LocalDateTime EPOCH = LocalDateTime.of(2024, 1, 1, 0, 0);

    static String time(int hour) {
        return EPOCH.plusHours(hour).toString().replace('T', ' ') + ":00";
    }

    /** The second part of a list key, which is null for some keys. */
    String region() {
        return id == null || id % 2 == 0 ? null : "north";
    }

    String values() {
        return "%s, %s, %s, %s, %s, %s"
                .formatted(
                        id, text(region()), text(plan), note, text(updatedAt == null ? null : time(updatedAt)), gone);
    }

    private static String text(String value) {
        return value == null ? "null" : "'" + value + "'";
    }

    @Override
    public String toString() {
        return id + ":" + plan + "/" + note + "@" + updatedAt + (gone ? " gone" : "");
    }
}
