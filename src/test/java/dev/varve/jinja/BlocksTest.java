package dev.varve.jinja;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlocksTest {
    private static final Set<String> KINDS = Set.of("macro", "test", "materialization", "docs");

    @Test
    void aBlockHasItsPartsAndItsLines() {
        List<Block> blocks = Blocks.scan(
                "m.sql",
                "-- a\n{%- macro f(a='%}') -%}\n  body\n{%- endmacro -%}\n\n{% docs d %} it's {% enddocs %}",
                KINDS);

        assertThat(blocks)
                .containsExactly(
                        new Block(
                                "m.sql",
                                "macro",
                                "f",
                                "(a='%}')",
                                "body",
                                "\n{%- macro f(a='%}') -%}\n  body\n{%- endmacro -%}\n\n",
                                2,
                                3),
                        new Block("m.sql", "docs", "d", "", " it's ", "{% docs d %} it's {% enddocs %}", 6, 6));
    }

    @Test
    void tagsInCommentsStringsAndRawTextAreNotBlocks() {
        String source =
                "{# {% macro a() %} #}{{ '{% macro b() %}' }}{% raw %}{% macro c() %}{{ ' {% endraw %}{% macro d() %}{% endmacro %}";

        assertThat(Blocks.scan("m.sql", source, KINDS)).extracting(Block::name).containsExactly("d");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {% macro a() %}                                     | {% macro %} is never closed
            {% macro a() %}{% macro b() %}{% endmacro %}        | {% macro %} is never closed
            {% if x %}{% macro a() %}{% endmacro %}{% endif %}  | cannot be inside the {% if %}
            {% macro a() %}{% for x in y %}{% endif %}          | {% for %} is never closed
            {% endfor %}                                        | closes nothing
            {% docs 1st %}{% enddocs %}                         | no valid name
            {% macro a(b=') %}{% endmacro %}                    | tag is never closed
            {# note                                             | comment is never closed
            """)
    void aBrokenFileIsRefused(String source, String words) {
        assertThatThrownBy(() -> Blocks.scan("m.sql", "\n" + source, KINDS))
                .hasMessageContaining(words)
                .hasMessageContaining("m.sql:2");
    }

    @Test
    void testsAndMaterializationsAreMacrosUnderOtherNames() {
        List<MacroDefinition> macros = Blocks.scan("m.sql", """
                {% test positive(model, column_name) %}{{ column_name }} > 0{% endtest %}
                {% materialization copy, default %}{% endmaterialization %}
                {% materialization copy, adapter='duckdb', supported_languages=['sql', 'python'] %}{% endmaterialization %}
                """, KINDS).stream()
                .map(MacroDefinition::of)
                .toList();

        assertThat(macros)
                .extracting(MacroDefinition::name)
                .containsExactly("test_positive", "materialization_copy_default", "materialization_copy_duckdb");
        assertThat(macros.get(0).parameterNames()).containsExactly("model", "column_name");
        assertThat(macros.get(0).bind(Scope.of(Map.of())).call(Arguments.of("m", "n")))
                .isEqualTo("n > 0");
        assertThat(macros.get(2).supportedLanguages()).containsExactly("sql", "python");
    }
}
