package dev.varve.diagnostic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class DiagnosticTest {
    @Test
    void showsThePlaceTheCallersAndTheHint() {
        Diagnostic diagnostic = Diagnostic.of(StandardErrorCode.NOT_SUPPORTED, "No such thing.")
                .at(SourcePosition.of("macros/inner.sql", 2, "first\n  {{ thing() }}\n"))
                .calledFrom(new Diagnostic.Frame("macro outer", new SourcePosition("macros/outer.sql", 7, null)))
                .calledFrom(new Diagnostic.Frame("model orders", new SourcePosition("models/orders.sql", 1, null)))
                .withHint("Remove it.");

        assertThat(diagnostic.render()).isEqualTo("""
                No such thing. [NOT_SUPPORTED]
                  at macros/inner.sql:2
                    2 | {{ thing() }}
                  called from macro outer (macros/outer.sql:7)
                  called from model orders (models/orders.sql:1)
                  hint: Remove it.""");
    }

    @Test
    void suggestsOnlyANearName() {
        List<String> known = List.of("materialized", "schema", "tags");

        assertThat(Suggestions.nearest("materailised", known)).contains("materialized");
        assertThat(Suggestions.nearest("Schema", known)).contains("schema");
        assertThat(Suggestions.nearest("owner", known)).isEmpty();
    }
}
