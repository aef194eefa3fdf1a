package dev.varve.engine.event;

import dev.varve.engine.event.NodeEvents.Ending;
import dev.varve.engine.event.NodeEvents.Place;
import java.util.Map;

/** The numbered lines of a microbatch model's batches. */
public final class BatchEvents {
    private BatchEvents() {}

    public record LogStartBatch(Place place, String description) implements Event {
        @Override
        public String code() {
            return "Q045";
        }

        @Override
        public String message(Style style) {
            return "Batch " + style.progress(place.index(), place.total(), "START " + description, "RUN");
        }

        @Override
        public Map<String, ?> data() {
            return Map.of("description", description, "batch_index", place.index(), "total_batches", place.total());
        }
    }

    public record LogBatchResult(Place place, String description, Ending ending) implements Event {
        @Override
        public String code() {
            return "Q046";
        }

        @Override
        public Level level() {
            return ending.level();
        }

        @Override
        public String message(Style style) {
            if (ending.status().equals("skipped")) {
                return "Batch "
                        + style.progress(
                                place.index(),
                                place.total(),
                                "SKIP " + description,
                                style.yellow("SKIPPED"),
                                ending.seconds());
            }
            return "Batch " + ending.line(style, place, "OK created", "ERROR creating", description);
        }

        @Override
        public Map<String, ?> data() {
            return Map.of(
                    "description",
                    description,
                    "status",
                    ending.status().equals("success") ? ending.message() : ending.status(),
                    "batch_index",
                    place.index(),
                    "total_batches",
                    place.total(),
                    "execution_time",
                    ending.seconds());
        }
    }
}
