package dev.varve.warehouse;

/** Which parts of a name are written in quotes. */
public record Quoting(boolean database, boolean schema, boolean identifier) {
    public static final Quoting ALL = new Quoting(true, true, true);
}
