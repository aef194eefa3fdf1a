package dev.varve.engine.materialize;

import dev.varve.engine.context.CompiledSql;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Hears how the run of one node proceeds, on the thread that runs it. */
public interface NodeObserver {
    /**
     * One batch of a microbatch model.
     *
     * @param label its period, such as {@code 2024-03-01}
     * @param number counted from 1, up to {@code total}
     */
    record BatchPlace(String label, int number, int total) {}

    /** Compiling is over. A microbatch model is compiled once for each batch, and a seed has no SQL. */
    void compiled(@Nullable CompiledSql sql);

    void batchStarted(BatchPlace batch);

    /** The message of a failed batch is its error. A skipped batch finishes without having started. */
    void batchFinished(BatchPlace batch, NodeOutcome outcome, Duration elapsed);
}
