package dev.varve.engine.identity;

import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.Flag.Kind;

/** The flags and arguments of the {@code identity} commands. */
public final class LookupFlags {
    public static final Flag TYPE = Flag.of(Kind.ARGUMENT, "type", "An identifier's alias, or snowplow_id.");
    public static final Flag VALUE = Flag.of(Kind.ARGUMENT, "value", "The value as it was collected.");
    public static final Flag FIRST = Flag.of(Kind.ARGUMENT, "a", "An id, an identifier's value, or TYPE=VALUE.");
    public static final Flag SECOND = Flag.of(Kind.ARGUMENT, "b", "Another.");
    public static final Flag AS_OF =
            Flag.of(Kind.TEXT, "as-of", "Count only the events up to this time, which is UTC unless it has an offset.");
    public static final Flag LIMIT = Flag.of(
            Kind.NUMBER, "limit", "The most rows of each list, or -1 for all. The default is 50 in a table, else all.");
    public static final Flag TOP = Flag.of(Kind.NUMBER, "limit", "The length of each ranking, or -1 for all.")
            .orElse(10L);
    public static final Flag OUTPUT = Flag.of(Kind.TEXT, "output", "Print tables, one JSON object or one CSV table.")
            .oneOf("table", "json", "csv")
            .orElse("table");

    private LookupFlags() {}
}
