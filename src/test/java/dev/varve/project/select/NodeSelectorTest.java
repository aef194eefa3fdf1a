package dev.varve.project.select;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NodeSelectorTest extends SelectionFixture {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            marts                            | report sessions
            app.marts.finance                | report
            marts.*.report                   | report
            stg_*                            | ''
            *.stg_*                          | stg_events
            report.sql                       | report
            file:sess*                       | sessions
            ./models/marts/                  | report sessions
            path:models/*/s*.sql             | sessions stg_events
            path:**/finance                  | report
            path:models/properties.yml,marts | report
            tag:night* tag:loaded            | raw.events sessions
            source:app.raw.*                 | raw.events
            +1+                              | ''
            1+exposure:board                 | board report
            2+report.sql                     | countries report sessions stg_events
            source:raw+1                     | raw.events stg_events
            @countries,resource_type:model   | report sessions stg_events
            group:fin* access:public         | report
            config.materialized:table        | sessions
            config.meta.tier:gold            | report
            config.tags:nightly              | sessions
            config.severity:WARN             | one_parent
            config.docs.show:true,marts      | report sessions
            test_name:unique                 | one_parent
            test_type:singular               | two_parents
            test_type:unit unit_test:adds_up | adds_up
            package:this,resource_type:seed  | countries
            marts --exclude tag:nightly      | report
            """)
    void selectsByEachMethodAndOperator(String selection, String expected) {
        assertThat(names("--indirect-selection empty -s " + selection)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            eager     | countries                    | two_parents
            cautious  | sessions                     | ''
            cautious  | sessions countries           | two_parents
            buildable | sessions                     | two_parents
            buildable | countries                    | ''
            eager     | sessions --exclude countries | ''
            cautious  | report stg_events            | adds_up one_parent
            empty     | sessions stg_events          | ''
            """)
    void takesTestsAlongByMode(String mode, String selection, String expected) {
        assertThat(names("--resource-type test unit_test --indirect-selection " + mode + " -s " + selection))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sesions            | Did you mean 'sessions'
            report,tag:nigthly | Did you mean 'nightly'
            models/mrats       | Did you mean 'models/marts'
            raw.events         | Did you mean 'source:raw.events'
            retired            | is disabled
            """)
    void warnsOfATermThatMatchesNothing(String selection, String hint) {
        project.run("ls -s " + selection).succeeds().says("SELECTION_MATCHES_NOTHING", hint);
        project.run("ls --warn-error -s report " + selection).exits(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tga:nightly          | SELECTION_UNKNOWN_METHOD | Did you mean 'tag'
            test_type:genric     | SELECTION_UNKNOWN_VALUE  | Did you mean 'generic'
            resource_type:tables | SELECTION_UNKNOWN_VALUE  | Choose from model
            @report+             | SELECTION_INVALID        | drop the '+'
            source:a.b.c.d       | SELECTION_INVALID        | SOURCE.TABLE
            result:error         | SELECTION_NEEDS_STATE    | --state
            """)
    void refusesABadCriterion(String selection, String code, String hint) {
        project.run("ls -s " + selection).exits(2).says(code, hint);
    }

    @Test
    void aGroupBringsTheTestsOfItsModelsOnlyIndirectly() {
        project.write(
                "models/properties.yml",
                PROPERTIES.replace("- name: stg_events", "- name: stg_events\n    group: finance"));

        assertThat(names("-s group:finance --indirect-selection empty")).isEqualTo("report stg_events");
        assertThat(names("-s group:finance")).contains("one_parent");
    }

    @Test
    void aBlankSelectionIsNotEverything() {
        assertThat(ls("-s ''")).isEmpty();
    }

    @Test
    void everyListedSelectorFindsItsResourceAgain() {
        assertThat(ls(""))
                .contains("app.marts.sessions", "source:app.raw.events", "unit_test:app.adds_up", "exposure:app.board")
                .doesNotContain("app.analysis.musing")
                .allSatisfy(selector -> assertThat(ls("--indirect-selection empty -s " + selector))
                        .contains(selector));
    }

    @Test
    void listsTheTypesAndFieldsThatAreAskedFor() {
        assertThat(names("--resource-type all --exclude-resource-type default")).isEqualTo("musing");
        assertThat(ls("--models +sessions --output path"))
                .containsExactly("models/marts/sessions.sql", "models/staging/stg_events.sql");
        assertThat(ls("-m sessions --output json --output-keys 'name group' config.materialized unknown"))
                .containsExactly("{\"name\": \"sessions\", \"group\": null, \"config.materialized\": \"table\"}");
        assertThat(ls("-s source:raw --output json"))
                .singleElement()
                .asString()
                .startsWith("{\"name\": \"events\", \"resource_type\": \"source\"")
                .doesNotContain("fqn");
    }
}
