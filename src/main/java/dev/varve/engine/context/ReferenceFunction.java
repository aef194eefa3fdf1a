package dev.varve.engine.context;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.Callable;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.TemplateErrorCode;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import dev.varve.project.manifest.Ref;
import dev.varve.project.manifest.SourceRef;
import dev.varve.project.manifest.Version;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code ref}, {@code source}, {@code metric} or {@code function}: checks the arguments, and leaves their meaning to the scope. */
record ReferenceFunction(String function, NodeScope scope) implements Callable, HostObject {
    @Override
    public Object call(Arguments arguments) {
        List<String> names = names(arguments);
        return switch (function) {
            case "source" -> scope.source(new SourceRef(names.get(0), names.get(1)));
            case "metric" -> scope.metric(names);
            case "function" -> scope.function(names);
            default -> scope.ref(Ref.of(names, version(arguments)));
        };
    }

    private List<String> names(Arguments arguments) {
        boolean isSource = function.equals("source");
        String usage = isSource
                ? "Write source('source_name', 'table_name')."
                : "Write " + function + "('name') or " + function + "('package', 'name').";
        List<@Nullable Object> given = arguments.positional();
        if (given.size() > 2 || given.size() < (isSource ? 2 : 1)) {
            throw TemplateErrorCode.TEMPLATE_ARGUMENTS.error(
                    function + "() was given " + given.size() + " name(s)", usage);
        }
        List<String> names = new ArrayList<>(2);
        for (int i = 0; i < given.size(); i++) {
            Object name = given.get(i);
            boolean packageLeftOpen = name == null && !isSource && i < given.size() - 1;
            if (name instanceof String text) {
                names.add(text);
            } else if (name instanceof Undefined undefined) {
                throw undefined.error();
            } else if (!packageLeftOpen) {
                throw TemplateErrorCode.TEMPLATE_TYPE.error(
                        function + "() takes names as strings, not " + Values.typeName(name), usage);
            }
        }
        return names;
    }

    private static @Nullable Version version(Arguments arguments) {
        Object version = arguments.keywords().get("version");
        if (version == null) {
            version = arguments.keywords().get("v");
        }
        if (version == null || version instanceof Undefined || version.equals("")) {
            return null;
        }
        if (!(version instanceof String || version instanceof Number)) {
            throw TemplateErrorCode.TEMPLATE_TYPE.error(
                    "A version in ref() is a number or a string, not " + Values.typeName(version));
        }
        return new Version(version);
    }

    @Override
    public String typeName() {
        return function;
    }

    /** Packages read the project's settings through {@code builtins.ref.config}. */
    @Override
    public @Nullable Object attribute(String name) {
        return switch (name) {
            case "config" -> RuntimeSettings.of(scope.shared);
            case "model" -> scope.member("model");
            case "current_project" -> scope.shared.rootPackage();
            default -> Undefined.MISSING;
        };
    }
}
