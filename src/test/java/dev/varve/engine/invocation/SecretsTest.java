package dev.varve.engine.invocation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SecretsTest {
    @Test
    void aSecretInsideAnotherLeavesNoneOfItShowing() {
        Secrets secrets = Secrets.of(Map.of(
                "DBT_ENV_SECRET_A", "key", "DBT_ENV_SECRET_B", "key-of-mine", "DBT_ENV_SECRET_C", " ", "OTHER", "and"));
        assertThat(secrets.mask("key-of-mine and key")).isEqualTo("***** and *****");
        assertThat(secrets.maskAll(Map.of("a", List.of("key", 1L)))).isEqualTo(Map.of("a", List.of("*****", 1L)));
    }

    @Test
    void aPasswordThatIsAlsoAShownNameIsLeftAlone() {
        Secrets secrets = Secrets.of(Map.of());
        secrets.addPasswords(List.of("postgres", "dbt", "hunter22"), List.of("postgres", "analytics"));
        assertThat(secrets.mask("dbt on postgres with hunter22")).isEqualTo("dbt on postgres with *****");
    }
}
