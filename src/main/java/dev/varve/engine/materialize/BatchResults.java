package dev.varve.engine.materialize;

import dev.varve.engine.invocation.TimeWindow;
import java.util.List;

/** Which batches of a microbatch model were built, and which a retry has to run again. */
public record BatchResults(List<TimeWindow> successful, List<TimeWindow> failed) {
    public BatchResults {
        successful = List.copyOf(successful);
        failed = List.copyOf(failed);
    }
}
