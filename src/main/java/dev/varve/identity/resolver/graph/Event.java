package dev.varve.identity.resolver.graph;

import org.jspecify.annotations.Nullable;

/** What the rules need of one row. Times count microseconds from the epoch. */
public interface Event {
    String id();

    long load();

    long time();

    /** The text of an identifier column, which count from 0 through the types by priority. */
    @Nullable
    String value(int column);
}
