package dev.varve.history.trials;

/**
 * A row of a snapshot, without its id.
 *
 * @param seen {@code dbt_updated_at}, which for a deletion record is taken to be its start
 * @param to null while it is open
 * @param flagged {@code dbt_is_deleted}
 */
record Version(Row row, int seen, int from, Integer to, boolean flagged) {
    boolean isOpen() {
        return to == null;
    }

    boolean covers(int time) {
        return from <= time && (to == null || time < to);
    }

    Version closedAt(int time, boolean flag) {
        return new Version(row, seen, from, time, flagged || flag);
    }

    @Override
    public String toString() {
        return row + " seen " + seen + " [" + from + ", " + to + ")" + (flagged ? " flagged" : "");
    }
}
