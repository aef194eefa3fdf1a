package dev.varve.jinja;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.diagnostic.VarveException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TemplateErrorsTest {
    private static Diagnostic failure(String template, Map<String, ?> values) {
        return catchThrowableOfType(VarveException.class, () -> Rendering.render(template, values))
                .diagnostic();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            a\\n{% if x %}\\nb                       # TEMPLATE_SYNTAX    # 2 # End it with {% endif %}
            {% for x in y %}\\n{% endif %}           # TEMPLATE_SYNTAX    # 2 # it ends with {% endfor %}
            \\n\\n{% fro x in y %}                   # TEMPLATE_SYNTAX    # 3 # Did you mean 'for'?
            {{ f(1,\\n 2 }}                          # TEMPLATE_SYNTAX    # 2 # Expected ')'
            {{ ref({{ name }}) }}                    # TEMPLATE_SYNTAX    # 1 # without {{ }} around it
            \\n{{ 'a }}\\n                           # TEMPLATE_SYNTAX    # 2 # string is never closed
            {% set total = 1 %}\\n{{ totl + 1 }}     # TEMPLATE_UNDEFINED # 2 # Did you mean 'total'?
            {{ [\\n1,\\n'a'.uper()\\n] }}            # TEMPLATE_UNDEFINED # 3 # Did you mean 'upper'?
            {{ 'a' | lenght }}                       # TEMPLATE_UNDEFINED # 1 # Did you mean 'length'?
            {{ none.rows[0] }}                       # TEMPLATE_UNDEFINED # 1 # {% if execute %}
            {% if 1 %}\\n{{ 'a' + 1 }}{% endif %}    # TEMPLATE_TYPE      # 2 # Use ~
            {{ [1] | select | length }}              # TEMPLATE_TYPE      # 1 # Add | list
            {{ tojson(1, sort_key=true) }}           # TEMPLATE_ARGUMENTS # 1 # Did you mean 'sort_keys'?
            \\n{% do return(1) %}                    # TEMPLATE_VALUE     # 2 # outside a macro
            {% autoescape true %}{% endautoescape %} # NOT_SUPPORTED      # 1 # autoescape
            """)
    void anErrorHasACodeALineAndAWayOut(String template, String code, int line, String words) {
        Diagnostic diagnostic = failure(template.replace("\\n", "\n"), Map.of());

        assertThat(diagnostic.code().name()).isEqualTo(code);
        assertThat(diagnostic.position().line()).isEqualTo(line);
        assertThat(diagnostic.render()).contains(words);
    }

    @Test
    void theErrorOfAHostFunctionGainsThePositionAndTheMacroStack() {
        Map<String, Object> names = new HashMap<>();
        names.put("fail", (Callable) arguments -> {
            throw Diagnostic.of(StandardErrorCode.FILE_ACCESS, "No such file").toException();
        });
        String macros =
                "-- Helpers\n{% macro outer() %}\n{{ inner() }}\n{% endmacro %}\n\n{%- macro inner() %}\n  {{ fail() }}\n{% endmacro %}";
        for (Block block : Blocks.scan("macros/m.sql", macros, Set.of("macro"))) {
            names.put(block.name(), MacroDefinition.of(block).bind(Scope.of(names)));
        }
        Template model = Template.parse("models/a.yml", "select\n{{ outer() }}", 10);

        assertThatThrownBy(() -> model.render(Scope.of(names))).hasMessage("""
                No such file [FILE_ACCESS]
                  at macros/m.sql:7
                    7 | {{ fail() }}
                  called from outer (macros/m.sql:3)
                  called from models/a.yml (models/a.yml:11)""");
    }

    static Stream<String> runawayTemplates() {
        return Stream.of(
                "{% macro f() %}{{ f() }}{% endmacro %}{{ f() }}",
                "{% for x in [1] recursive %}{{ loop([1]) }}{% endfor %}",
                "{% set a, b = [], [] %}{% do a.append(a) %}{% do b.append(b) %}{{ a == b }}",
                "{% set a = [] %}{% do a.append(a) %}{{ tojson(a) }}",
                "{{ range(10 ** 12) | list }}",
                "{{ 'a' * 10 ** 12 }}",
                "{{ [1] * 10 ** 12 }}",
                "{{ 9 ** (9 ** 9) }}",
                "{{ modules.itertools.repeat(1) | list }}",
                "{{ " + "(".repeat(5000) + "1" + ")".repeat(5000) + " }}",
                "{{ " + "not ".repeat(5000) + "1 }}",
                "{{ 1" + " + 1".repeat(300_000) + " }}",
                "{% if 1 %}".repeat(5000));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource
    void runawayTemplates(String template) {
        Diagnostic diagnostic = failure(template, Map.of());

        assertThat(diagnostic.code()).isEqualTo(TemplateErrorCode.TEMPLATE_LIMIT);
        assertThat(diagnostic.stack()).hasSizeLessThan(3);
        assertThat(Rendering.render("{% macro f(n) %}{{ f(n - 1) if n else 'end' }}{% endmacro %}{{ f(200) }}"))
                .isEqualTo("end");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{% for i in range(99999) %}{% for j in range(99999) %}{% do interrupt() %}{% endfor %}{% endfor %}",
                "{% do interrupt() %}{{ modules.re.match('(.*a){30}b', 'a' * 60) }}"
            })
    void anInterruptCancelsTheRender(String template) {
        Callable interrupt = arguments -> {
            Thread.currentThread().interrupt();
            return null;
        };
        Diagnostic diagnostic = failure(template, Map.of("interrupt", interrupt));

        assertThat(Thread.interrupted()).isTrue();
        assertThat(diagnostic.code()).isEqualTo(StandardErrorCode.CANCELLED);
    }

    @Test
    void aRepeatedGroupCanMatchALongText() {
        assertThat(Rendering.render("{{ modules.re.sub('<(.|\\n)*?>', '-', 'a<' ~ 'x' * 50000 ~ '>b') }}"))
                .isEqualTo("a-b");
    }

    @Test
    void aTemplateSeesNothingOfAJavaObject() {
        Map<String, Object> values = Map.of("file", Path.of("secret"), "list", List.of(1L), "day", LocalDate.EPOCH);

        assertThat(Rendering.render(
                        "{{ file }}{{ file.parent }}{{ list.getClass }}{{ day['class'] }}{{ '{0.class}'.format(day) }}",
                        values))
                .isEqualTo("<object>");
        assertThat(failure("{{ file.toFile() }}", values).code()).isEqualTo(TemplateErrorCode.TEMPLATE_UNDEFINED);
        assertThat(failure("{{ list.append(2) }}", values).message()).contains("read-only");
    }
}
