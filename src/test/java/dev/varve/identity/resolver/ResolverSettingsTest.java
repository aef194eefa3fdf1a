package dev.varve.identity.resolver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.varve.diagnostic.VarveException;
import dev.varve.identity.IdentityErrorCode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResolverSettingsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [user_id]                                                 | is not a mapping
            {identifers: []}                                          | Did you mean 'identifiers'?
            {identifiers: []}                                         | no list of identifiers
            {identifiers: [a]}                                        | gives identifier 1 no name
            {identifiers: [{name: a, ttl_day: 1}]}                    | Did you mean 'ttl_days'?
            {identifiers: [{name: a}, {name: a}]}                     | 'a' twice
            {identifiers: [{name: a}, {name: b, columns: [A]}]}       | column A twice
            {identifiers: [{name: a, columns: []}]}                   | no columns
            {identifiers: [{name: event_id}]}                         | a meaning of its own
            {identifiers: [{name: snowplow_id}]}                      | Erasures use that name
            {identifiers: [{name: a}, {name: b, unique: true}]}       | not the first
            {identifiers: [{name: a, unique: true, columns: [a, b]}]} | several columns
            {identifiers: [{name: a, unique: true, ttl_days: 1}]}     | gives it ttl_days
            {identifiers: [{name: a, unique: 1}]}                     | true or false
            {identifiers: [{name: a, limit: 0}]}                      | 1 or more
            {identifiers: [{name: a, ttl_days: -1}]}                  | 0 or more
            {identifiers: [{name: a, blocked: [no]}]}                 | not a list of text
            {identifiers: [{name: a, blocked_pattern: '('}]}          | not a regular expression
            {identifiers: [{name: a}], erasures: [b]}                 | a seed or a model
            """)
    void refuses(String settings, String words) {
        assertThatThrownBy(() -> ResolverSettings.of(ResolverProject.yaml(settings)))
                .isInstanceOfSatisfying(VarveException.class, failure -> {
                    assertThat(failure.code()).isEqualTo(IdentityErrorCode.IDENTITY_INVALID_SETTING);
                    assertThat(failure.diagnostic().render()).contains("varve__resolver", words);
                });
    }
}
