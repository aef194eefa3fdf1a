package dev.varve.project.manifest;

import org.jspecify.annotations.Nullable;

/** Which parts of a name to quote. Null leaves the choice to the next level: the project, then the warehouse. */
public record Quoting(
        @Nullable Boolean database,
        @Nullable Boolean schema,
        @Nullable Boolean identifier,
        @Nullable Boolean column) {
    public static final Quoting UNSET = new Quoting(null, null, null, null);

    /** These choices, with the open ones taken from {@code outer}. */
    public Quoting orElse(Quoting outer) {
        return new Quoting(
                database != null ? database : outer.database,
                schema != null ? schema : outer.schema,
                identifier != null ? identifier : outer.identifier,
                column != null ? column : outer.column);
    }
}
