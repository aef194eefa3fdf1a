package dev.varve.history;

/** How many records a run finds new, changed and deleted. A record that returns after its deletion is new. */
public record Counts(long added, long changed, long deleted) {
    static final Counts NONE = new Counts(0, 0, 0);

    public long total() {
        return added + changed + deleted;
    }

    @Override
    public String toString() {
        return added + " new, " + changed + " changed, " + deleted + " deleted";
    }
}
