package dev.varve.jinja;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RenderModesTest {
    private static final Scope SCOPE = Rendering.scope(Map.of("port", "5432", "count", 3L, "names", List.of("a")));

    private static Object renderNative(String template) {
        return Template.parse("profiles.yml", template).renderNative(SCOPE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            {{ port }}                                      # '5432'
            {{ port | as_number }}                          # 5432
            {{ port | int }}                                # 5432
            {{ '-1.5' | as_number }}                        # -1.5
            {{ count }}                                     # 3
            {{ count | as_text }}                           # '3'
            {{ count }}{{ count }}                          # '33'
            {{ names }}                                     # ['a']
            {{ count > 2 }}                                 # True
            {{ true }}                                      # 'True'
            {{ [1] + [2] }}                                 # '[1, 2]'
            {{ 'False' | as_bool }}                         # False
            {{ (count == 3) | as_bool }}                    # True
            {{ "{'a': [1, None, (True, -2)]}" | as_native }} # {'a': [1, None, (True, -2)]}
            {{ '[true]' | as_native }}                      # '[true]'
            {{ '1 + 1' | as_native }}                       # '1 + 1'
            {{ '007' | as_native }}                         # '007'
            {{ port | as_number ~ '' ~ 1 }}                 # '54321'
            {% set p = port | as_number %}{{ p }}           # 5432
            {% if count %}{{ port | as_number }}{% endif %} # 5432
            {% if false %}a{% endif %}                      # ''
            """)
    void aYamlValueKeepsOrTakesAType(String template, String expected) {
        assertThat(Values.repr(renderNative(template))).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"{{ 'true' | as_bool }}", "{{ 1 | as_bool }}", "{{ 'True' | as_number }}", "{{ '' | as_number }}"
            })
    void aConversionThatCannotBeMadeIsAnError(String template) {
        assertThatThrownBy(() -> renderNative(template))
                .hasMessageContaining("TEMPLATE_VALUE")
                .hasMessageContaining("profiles.yml:1");
    }

    @Test
    void whileParsingUndefinedValuesCanBeCalledAndReachedInto() {
        Template template = Template.parse(
                "m.sql", "a{{ unknown.b['c'](1).d[1:] }}{{ none.columns[0].values() }}{{ ([] | first).x }}b");

        assertThat(template.forgiving().render(SCOPE)).isEqualTo("ab");
        assertThatThrownBy(() -> template.render(SCOPE)).hasMessageContaining("'unknown' is undefined");
    }

    @Test
    void theMacrosOfAForgivingTemplateStayStrict() {
        Block block = Blocks.scan("m.sql", "{% macro f() %}{{ unknown.b }}{% endmacro %}", Set.of("macro"))
                .get(0);
        Scope scope = SCOPE.with(Map.of("f", MacroDefinition.of(block).bind(SCOPE)));

        assertThatThrownBy(
                        () -> Template.parse("a.sql", "{{ f() }}").forgiving().render(scope))
                .hasMessageContaining("TEMPLATE_UNDEFINED");
    }

    @Test
    void callsAreFoundWithoutRendering() {
        List<StaticCall> calls = Template.parse(
                        "a.sql", "{% if no %}\n{{ adapter.dispatch('m', macro_namespace=p)(f([1])) }}{% endif %}")
                .calls();

        assertThat(calls)
                .extracting(call -> call.receiver() + "." + call.name())
                .containsExactly("adapter.dispatch", "null.f");
        assertThat(calls.get(0).arguments().positional()).containsExactly("m");
        assertThat(calls.get(0).arguments().keywords()).containsEntry("macro_namespace", Undefined.MISSING);
    }

    @Test
    void whatATemplateMadeBecomesAPlainValue() {
        Object made =
                renderNative("{{ {'a': (count, nothing), 'b': range(2), 'c': names | map('upper'), 'd': set([1])} }}");

        assertThat(Values.repr(Values.plain(made))).isEqualTo("{'a': [3, None], 'b': [0, 1], 'c': ['A'], 'd': [1]}");
    }
}
