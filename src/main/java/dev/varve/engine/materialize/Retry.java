package dev.varve.engine.materialize;

import java.time.Instant;
import java.util.Map;

/**
 * What an earlier run left for {@code retry} to finish.
 *
 * @param batches the batches of its microbatch models, by unique id
 * @param startedAt when it began, which is still the end of event time
 */
public record Retry(Map<String, BatchResults> batches, Instant startedAt) {}
