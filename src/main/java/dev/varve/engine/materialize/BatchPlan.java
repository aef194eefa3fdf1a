package dev.varve.engine.materialize;

import dev.varve.engine.invocation.Flags;
import dev.varve.engine.invocation.TimeWindow;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.NodeConfig;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;

/**
 * The batches that one run of a microbatch model has to build.
 *
 * @param built those that the run which is being retried has built
 */
record BatchPlan(BatchSize size, List<TimeWindow> windows, List<TimeWindow> built) {

    /** @param incremental whether the table exists and is to be kept */
    static BatchPlan of(Node model, boolean incremental, Flags flags, Retry retry) {
        NodeConfig config = model.config();
        BatchSize size =
                BatchSize.valueOf(String.valueOf(config.get("batch_size")).toUpperCase(Locale.ROOT));
        BatchResults earlier = retry.batches().get(model.uniqueId());
        if (earlier != null
                && !earlier.successful().isEmpty()
                && !earlier.failed().isEmpty()) {
            return new BatchPlan(size, earlier.failed(), earlier.successful());
        }
        OffsetDateTime now = retry.startedAt().atOffset(ZoneOffset.UTC);
        TimeWindow asked = flags.sample().or(flags::eventTime).orElse(null);
        List<TimeWindow> windows;
        if (asked != null) {
            windows = size.covering(asked.start(), asked.end());
        } else if (incremental) {
            windows = size.upTo(now, config.get("lookback") instanceof Long lookback ? lookback : 1);
        } else {
            windows = size.covering(TimeWindow.moment(String.valueOf(config.get("begin"))), now);
        }
        return new BatchPlan(size, windows, List.of());
    }
}
