package dev.varve.jinja;

import dev.varve.format.Json;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;

/**
 * A template and what dbt makes of it. Macro blocks at its very start stand for the project's macro files.
 *
 * @param output null if the template must fail
 */
record TemplateCase(String name, String template, String output) {
    static List<TemplateCase> load(String resource) throws IOException {
        try (InputStream stream = TemplateCase.class.getResourceAsStream(resource)) {
            return parse(new String(stream.readAllBytes(), StandardCharsets.UTF_8));
        }
    }

    static List<TemplateCase> parse(String lines) {
        return lines.lines()
                .map(line -> (Map<?, ?>) Json.parse("case", line))
                .map(json -> new TemplateCase(
                        (String) json.get("name"), (String) json.get("template"), (String) json.get("output")))
                .toList();
    }

    String render() {
        return Rendering.render(template);
    }
}
