package dev.varve.project.select;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SelectorsTest extends SelectionFixture {
    @Test
    void aNamedSelectorCombinesWithOtherCriteria() {
        project.write(
                "selectors.yml",
                "selectors: [{name: visits, definition: sessions}, {name: views, definition: report}]");

        assertThat(names("--indirect-selection empty -s selector:vi*,resource_type:model --exclude selector:views"))
                .isEqualTo("sessions");
        project.run("ls -s selector:visist").exits(2).says("Did you mean 'visits'");
    }

    @Test
    void definitionsNestExcludeAndChooseTheirOwnTests() {
        project.write("selectors.yml", """
                selectors:
                  - name: upstream
                    default: "{{ target.name == 'prod' }}"
                    definition:
                      method: fqn
                      value: "{{ var('start', 'sessions') }}"
                      parents: true
                      parents_depth: 1
                      indirect_selection: empty
                      exclude: [{method: resource_type, value: seed, indirect_selection: empty}]
                  - name: nested
                    definition:
                      intersection:
                        - union: [{method: selector, value: upstream}, {group: finance}]
                        - resource_type:model
                        - exclude: [staging, "tag:absent"]
                """);

        assertThat(names("--selector upstream")).isEqualTo("sessions stg_events");
        assertThat(names("--selector nested")).isEqualTo("adds_up report sessions");
        assertThat(names("--target prod --vars '{start: app.marts.finance.report}'"))
                .isEqualTo("report sessions");
        assertThat(names("--target prod --exclude marts")).contains("countries");
        assertThat(names("")).contains("countries");
        project.run("ls --selector upstraem").exits(2).says("SELECTOR_NOT_FOUND", "Did you mean 'upstream'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {name: a}                                                           | SELECTORS_FILE_INVALID
            {definition: b}                                                     | SELECTORS_FILE_INVALID
            {name: a, definition: [b]}                                          | SELECTORS_FILE_INVALID
            {name: a, definition: b, defualt: true}                             | Did you mean 'default'
            {name: a, definition: {union: b}}                                   | must hold a list
            {name: a, definition: {union: [b], exclude: [c]}}                   | the only key
            {name: a, definition: {union: [{exclude: [b]}, {exclude: [c]}]}}    | two 'exclude'
            {name: a, definition: {method: tag}}                                | has no value
            {name: a, definition: {method: selector, value: a}}                 | SELECTOR_NOT_FOUND
            {name: a, definition: {method: tag, value: b, indirect_selection: eagre}} | Did you mean 'eager'
            {name: a, default: true, definition: b}, {name: c, default: true, definition: d} | already the default
            """)
    void refusesABadDefinition(String entries, String words) {
        project.write("selectors.yml", "selectors: [" + entries + "]");

        project.run("ls").exits(2).says("selectors.yml", words);
    }
}
