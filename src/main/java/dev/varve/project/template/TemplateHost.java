package dev.varve.project.template;

import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the base context takes from the invocation that it serves. */
public interface TemplateHost {
    Map<String, String> environment();

    /** The {@code flags} object, under dbt's upper-case names. */
    Map<String, ? extends @Nullable Object> flags();

    String invocationId();

    Instant startedAt();

    /** {@code log(message, info)}. */
    void log(String message, boolean info);

    /** {@code print(message)}. */
    void print(String message);

    /** Tells the parse cache that the template has met something that may differ next time, or has had an effect. */
    default void noteUnrepeatable() {}
}
