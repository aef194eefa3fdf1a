package dev.varve.engine.context;

import dev.varve.format.Plain;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.Callable;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.TemplateErrorCode;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code config} while a project is parsed. It collects the calls, and reads as empty since nothing is settled yet. */
record ParseConfigObject(NodeScope scope, List<Map<String, Object>> calls) implements Callable, HostObject {
    @Override
    public Object call(Arguments arguments) {
        List<@Nullable Object> positional = arguments.positional();
        boolean oneMapping = positional.size() == 1
                && positional.get(0) instanceof Map
                && arguments.keywords().isEmpty();
        if (!oneMapping && (!positional.isEmpty() || arguments.keywords().isEmpty())) {
            throw TemplateErrorCode.TEMPLATE_ARGUMENTS.error(
                    "config() takes keyword arguments, or one dict", "Write config(materialized='table').");
        }
        calls.add(Plain.map(Values.plain(oneMapping ? positional.get(0) : arguments.keywords())));
        return "";
    }

    @Override
    public String typeName() {
        return "config";
    }

    @Override
    public @Nullable Object attribute(String name) {
        return name.equals("model") ? scope.member(name) : Undefined.MISSING;
    }

    @Override
    public Set<String> methods() {
        return ConfigObject.METHODS;
    }

    @Override
    public Object invoke(String method, Arguments arguments) {
        return switch (method) {
            case "set" -> {
                Parameters given = arguments.bind(method, "name", "value");
                yield call(Arguments.of(Plain.mapOf(given.string("name"), given.get("value"))));
            }
            case "persist_relation_docs", "persist_column_docs" -> false;
            default -> "";
        };
    }
}
