package dev.varve.engine.materialize;

import java.util.List;

/** Which batches of a microbatch model were built, and which a retry has to run again. */
public record BatchResults(List<BatchWindow> successful, List<BatchWindow> failed) {
    public BatchResults {
        successful = List.copyOf(successful);
        failed = List.copyOf(failed);
    }
}
