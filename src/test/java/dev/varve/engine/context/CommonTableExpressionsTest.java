package dev.varve.engine.context;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommonTableExpressionsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            select 1                           | with A,  B select 1
            with c as (x) y                    | with  A,  B, c as (x) y
            With Recursive c as (x) y          | With Recursive  A,  B, c as (x) y
            with /* why */ recursive c as (x) y| with /* why */ recursive  A,  B, c as (x) y
            with recursive_c as (x) y          | with  A,  B, recursive_c as (x) y
            /* with */ select 1                | with A,  B /* with */ select 1
            /* a /* b */ with */ with c as (x) | /* a /* b */ with */ with  A,  B, c as (x)
            (with c as (x) y) union z          | with A,  B (with c as (x) y) union z
            select * from f() with ordinality  | with A,  B select * from f() with ordinality
            /* never closed                    | with A,  B /* never closed
            """)
    void joinsOnlyTheWithThatOpensTheQuery(String query, String injected) {
        assertThat(CommonTableExpressions.inject(query, List.of(" A", " B"))).isEqualTo(injected);
    }
}
