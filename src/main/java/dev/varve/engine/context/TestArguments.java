package dev.varve.engine.context;

import dev.varve.jinja.Template;
import dev.varve.project.manifest.DataTest;
import dev.varve.project.manifest.Macro;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Renders the arguments of a generic test, which its properties file holds as templates. */
record TestArguments(NodeScope scope, UnaryOperator<Template> mode) {
    /** A call of one of these needs no braces around it: {@code to: ref('orders')}. */
    private static final List<String> BARE_FUNCTIONS = List.of("ref", "source", "var", "env_var", "doc");

    /** Puts the arguments where the test's code expects them. A singular test has none. */
    static void provide(NodeScope scope, DataTest test, UnaryOperator<Template> mode) {
        DataTest.Generic generic = test.generic();
        if (generic == null) {
            return;
        }
        // A properties file may name any package's test without the package.
        String name = "test_" + generic.name();
        Macro macro = scope.shared.macros().index().resolveAnywhere(scope.packageName, name);
        if (macro != null && generic.namespace() == null) {
            scope.context.set(name, scope.macros.bind(macro));
        }
        TestArguments renderer = new TestArguments(scope, mode);
        Map<String, @Nullable Object> arguments = new LinkedHashMap<>();
        for (Map.Entry<String, Object> argument : generic.arguments().entrySet()) {
            boolean isSql = argument.getKey().equals("column_name") && argument.getValue() instanceof String;
            arguments.put(argument.getKey(), isSql ? argument.getValue() : renderer.render(argument.getValue()));
        }
        scope.context.set(DataTest.ARGUMENTS_NAME, arguments);
    }

    private @Nullable Object render(@Nullable Object value) {
        if (value instanceof String text) {
            String template = isBareCall(text.strip()) ? "{{ " + text + " }}" : text;
            return Template.hasSyntax(template)
                    ? mode.apply(NodeScope.parse(template, scope.position())).renderNative(scope.context)
                    : text;
        }
        if (value instanceof List<?> list) {
            List<@Nullable Object> rendered = new ArrayList<>();
            for (Object element : list) {
                rendered.add(render(element));
            }
            return rendered;
        }
        if (value instanceof Map<?, ?> map) {
            Map<Object, @Nullable Object> rendered = new LinkedHashMap<>();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                rendered.put(entry.getKey(), render(entry.getValue()));
            }
            return rendered;
        }
        return value;
    }

    private static boolean isBareCall(String text) {
        int open = text.indexOf('(');
        return open > 0
                && open < text.length() - 2
                && text.endsWith(")")
                && text.indexOf('\n', open) < 0
                && BARE_FUNCTIONS.contains(text.substring(0, open).stripTrailing());
    }
}
