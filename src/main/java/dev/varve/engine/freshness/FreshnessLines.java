package dev.varve.engine.freshness;

import dev.varve.engine.artifact.NodeResult;
import dev.varve.engine.event.Event;
import dev.varve.engine.event.Level;
import dev.varve.engine.event.NodeEvents;
import dev.varve.engine.event.NodeEvents.Place;
import dev.varve.engine.event.Style;
import dev.varve.engine.invocation.Events;
import dev.varve.engine.materialize.NodeStatus;
import dev.varve.engine.run.NodeLines;
import dev.varve.format.Plain;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.Source;
import java.util.Map;

/** The numbered lines of {@code source freshness}. */
record FreshnessLines(Events events) implements NodeLines {
    @Override
    public void started(Resource node, Place place) {
        events.emit(new NodeEvents.LogStartLine(place, subject((Source) node)));
    }

    @Override
    public void finished(NodeResult result, Place place) {
        events.emit(new LogFreshnessResult(place, (Source) result.node(), result.status(), result.seconds()));
    }

    private static String subject(Source source) {
        return "freshness of " + source.label();
    }

    record LogFreshnessResult(Place place, Source source, NodeStatus status, double seconds) implements Event {
        @Override
        public String code() {
            return "Q018";
        }

        @Override
        public Level level() {
            return switch (status) {
                case ERROR, RUNTIME_ERROR -> Level.ERROR;
                case WARN -> Level.WARN;
                default -> Level.INFO;
            };
        }

        @Override
        public String message(Style style) {
            String word = switch (status) {
                case ERROR -> "ERROR STALE";
                case RUNTIME_ERROR -> "ERROR";
                case SKIPPED -> "SKIP";
                default -> status.name();
            };
            return style.progress(
                    place.index(), place.total(), word + " " + subject(source), style.byLevel(level(), word), seconds);
        }

        @Override
        public Map<String, ?> data() {
            return Plain.mapOf(
                    "status",
                    status.text(),
                    "index",
                    place.index(),
                    "total",
                    place.total(),
                    "execution_time",
                    seconds,
                    "source_name",
                    source.sourceName(),
                    "table_name",
                    source.name());
        }
    }

    record FreshnessCheckComplete() implements Event {
        @Override
        public String code() {
            return "Q003";
        }

        @Override
        public String message(Style style) {
            return "Done.";
        }

        @Override
        public Map<String, ?> data() {
            return Map.of();
        }
    }
}
