package dev.varve.engine.event;

import dev.varve.engine.event.NodeEvents.Ending;
import dev.varve.engine.event.NodeEvents.Place;
import java.util.Map;

/** The numbered lines of on-run-start and on-run-end hooks. */
public final class HookEvents {
    private HookEvents() {}

    public record LogHookStartLine(Place place, String hook) implements Event {
        @Override
        public String code() {
            return "Q032";
        }

        @Override
        public String message(Style style) {
            return style.progress(place.index(), place.total(), "START hook: " + hook, "RUN");
        }

        @Override
        public Map<String, ?> data() {
            return Map.of("statement", hook, "index", place.index(), "total", place.total());
        }
    }

    public record LogHookEndLine(Place place, String hook, Ending ending) implements Event {
        @Override
        public String code() {
            return "Q033";
        }

        @Override
        public String message(Style style) {
            if (ending.status().equals("skipped")) {
                return style.progress(
                        place.index(), place.total(), "SKIP hook: " + hook, style.yellow("SKIP"), ending.seconds());
            }
            return new Ending(ending.status(), "OK", ending.seconds())
                    .line(style, place, "OK hook:", "ERROR hook:", hook);
        }

        @Override
        public Map<String, ?> data() {
            return ending.data(place, "statement", hook);
        }
    }
}
