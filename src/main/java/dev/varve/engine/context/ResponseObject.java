package dev.varve.engine.context;

import dev.varve.engine.database.AdapterResponse;
import dev.varve.jinja.Callable;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Undefined;
import org.jspecify.annotations.Nullable;

/** A statement's outcome in a template. It prints as its message. */
record ResponseObject(AdapterResponse response) implements HostObject {
    @Override
    public String typeName() {
        return "AdapterResponse";
    }

    @Override
    public @Nullable Object attribute(String name) {
        return switch (name) {
            case "_message" -> response.message();
            case "code" -> response.code();
            case "rows_affected" -> response.rowsAffected();
            case "query_id" -> null;
            case "to_dict" -> (Callable) arguments -> response.toMap();
            default -> Undefined.MISSING;
        };
    }

    @Override
    public String repr() {
        return response.message();
    }
}
