package dev.varve.engine.invocation;

import static dev.varve.engine.invocation.Flag.Kind.LIST;
import static dev.varve.engine.invocation.Flag.Kind.NUMBER;
import static dev.varve.engine.invocation.Flag.Kind.SWITCH;
import static dev.varve.engine.invocation.Flag.Kind.TEXT;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The flags that several commands share to choose nodes and to say how they are run. */
public final class NodeFlags {
    public static final Flag SELECT =
            Flag.of(LIST, "select", "The nodes to include.").spelled("-s", "-m", "--models", "--model");
    public static final Flag EXCLUDE = Flag.of(LIST, "exclude", "The nodes to leave out.");
    public static final Flag SELECTOR = Flag.of(TEXT, "selector", "A selection named in selectors.yml.");
    public static final Flag RESOURCE_TYPES =
            resourceTypes("resource-types", "Only these kinds of node.").spelled("--resource-type");
    public static final Flag EXCLUDE_RESOURCE_TYPES =
            resourceTypes("exclude-resource-types", "Not these kinds of node.").spelled("--exclude-resource-type");
    public static final Flag THREADS =
            Flag.of(NUMBER, "threads", "How many nodes run at once, instead of the profile's number.");
    public static final Flag FULL_REFRESH = Flag.of(
                    SWITCH, "full-refresh", "Rebuild incremental models and seeds from nothing.")
            .spelled("-f")
            .withVariable();
    public static final Flag EMPTY =
            Flag.of(SWITCH, "empty", "Read no rows from refs and sources.").withVariable();
    public static final Flag STORE_FAILURES = Flag.of(
                    SWITCH, "store-failures", "Keep the rows that fail each test in a table.")
            .withVariable();
    public static final Flag EVENT_TIME_START = Flag.of(
                    TEXT, "event-time-start", "The first moment that microbatch models load, in UTC.")
            .withVariable();
    public static final Flag EVENT_TIME_END = Flag.of(
                    TEXT, "event-time-end", "The moment before which microbatch models stop, in UTC.")
            .withVariable();
    public static final Flag SAMPLE = Flag.of(
                    TEXT,
                    "sample",
                    "Read only a span of event time from refs and sources, such as '3 days' or '{start: 2024-01-01, end: 2024-02-01}'.")
            .withVariable();
    public static final Flag INTROSPECT = Flag.of(SWITCH, "introspect", "Let templates query the warehouse.")
            .orElse(true)
            .withVariable();

    private NodeFlags() {}

    /** The flags of a command that selects nodes and runs them on threads, followed by its own. */
    public static List<Flag> selecting(Flag... own) {
        List<Flag> flags = new ArrayList<>(List.of(SELECT, EXCLUDE, SELECTOR, THREADS));
        Collections.addAll(flags, own);
        return flags;
    }

    private static Flag resourceTypes(String name, String help) {
        return Flag.of(LIST, name, help)
                .oneOf(
                        "model",
                        "seed",
                        "snapshot",
                        "test",
                        "unit_test",
                        "source",
                        "analysis",
                        "exposure",
                        "metric",
                        "semantic_model",
                        "saved_query",
                        "function",
                        "default",
                        "all")
                .withVariable();
    }
}
