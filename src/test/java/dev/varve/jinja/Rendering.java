package dev.varve.jinja;

import dev.varve.project.template.BaseContext;
import dev.varve.project.template.TemplateHost;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Renders templates in dbt's base context, with no project and no database. */
public final class Rendering {
    private Rendering() {}

    /** An invocation that remembers what templates say. */
    public record Host(Map<String, String> environment, List<String> messages) implements TemplateHost {
        public Host(Map<String, String> environment) {
            this(environment, new ArrayList<>());
        }

        @Override
        public Map<String, Object> flags() {
            return Map.of("WHICH", "run");
        }

        @Override
        public String invocationId() {
            return "the-invocation";
        }

        @Override
        public Instant startedAt() {
            return Instant.parse("2024-02-29T12:30:45.123456789Z");
        }

        @Override
        public void log(String message, boolean info) {
            messages.add((info ? "info " : "debug ") + message);
        }

        @Override
        public void print(String message) {
            messages.add("print " + message);
        }
    }

    public static Scope scope(Map<String, ?> values) {
        return new BaseContext(new Host(Map.of()), Map.of()).with(values);
    }

    public static String render(String template) {
        return render(template, Map.of());
    }

    /** Macro blocks at the very start of the template are defined as a project's macros would be. */
    public static String render(String template, Map<String, ?> values) {
        Map<String, Object> names = new HashMap<>(values);
        Scope scope = scope(names);
        String body = template;
        while (body.matches("(?s)\\{%-? macro .*")) {
            Matcher end = Pattern.compile("\\{%-? endmacro (%}|-%}\\s*)").matcher(body);
            String text = end.find() ? body.substring(0, end.end()) : body;
            MacroDefinition macro = MacroDefinition.of(
                    Blocks.scan("macros.sql", text, Set.of("macro")).get(0));
            names.put(macro.name(), macro.bind(scope));
            body = body.substring(text.length());
        }
        return Template.parse("model.sql", body).render(scope);
    }
}
