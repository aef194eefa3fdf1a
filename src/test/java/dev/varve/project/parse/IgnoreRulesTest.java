package dev.varve.project.parse;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IgnoreRulesTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            *.py,                models/a/b.py,       true
            *.py,                models/a/b.sql,      false
            drafts/,             models/drafts/a.sql, true
            a.sql/,              models/a.sql,        false
            /drafts,             models/drafts/a.sql, false
            models/*.sql,        models/a/b.sql,      false
            models/**/b.sql,     models/b.sql,        true
            models/**,           models/a/b.sql,      true
            **/old/*,            models/x/old/b.sql,  true
            v[0-3]?.sql,         models/v2x.sql,      true
            v[!0-3].sql,         models/v2.sql,       false
            (a+b)[.sql,          models/(a+b)[.sql,   true
            *.sql\\n!keep.sql,   models/keep.sql,     false
            '# *.sql',           models/a.sql,        false
            """)
    void matchesAsGitDoes(String rules, String path, boolean ignored) {
        assertThat(new IgnoreRules(rules.translateEscapes()).matches(path)).isEqualTo(ignored);
    }
}
