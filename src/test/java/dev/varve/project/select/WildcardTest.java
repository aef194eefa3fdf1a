package dev.varve.project.select;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WildcardTest {
    @ParameterizedTest
    @CsvSource({
        "stg_*, stg_orders, true",
        "stg_*, a_stg_orders, false",
        "a.*, abc, false",
        "?b, ab, true",
        "?b, b, false",
        "[a-c]x, bx, true",
        "[!a-c]x, bx, false",
        "[]]x, ]x, true",
        "[^a]x, ^x, true",
        "[a&&b], &, true",
        "[z-a], m, false",
        "a[b, a[b, true",
        "é*(, été(, true",
        "*a*b, xaxab, true",
        "a?c, a😀c, true",
        "**************************x, app.marts.finance.monthly_revenue_by_region, false",
        "Orders, orders, false"
    })
    void matchesAsAShellDoes(String pattern, String text, boolean expected) {
        assertThat(Wildcard.compile(pattern).test(text)).isEqualTo(expected);
    }
}
