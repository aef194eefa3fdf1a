package dev.varve.engine.event;

import dev.varve.engine.event.NodeEvents.Ending;
import dev.varve.engine.event.NodeEvents.Place;
import java.util.Map;

/** The line that ends the creation of a function. */
public record LogFunctionResult(Place place, String description, Ending ending) implements Event {
    @Override
    public String code() {
        return "Q047";
    }

    @Override
    public Level level() {
        return ending.level();
    }

    @Override
    public String message(Style style) {
        return ending.line(style, place, "OK created", "ERROR creating", description);
    }

    @Override
    public Map<String, ?> data() {
        return ending.data(place, "description", description);
    }
}
