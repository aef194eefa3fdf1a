package dev.varve.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.varve.diagnostic.VarveException;
import java.math.BigInteger;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class YamlTest {
    private static Object value(String scalar) {
        return Plain.map(Yaml.parse("a.yml", "key: " + scalar)).get("key");
    }

    @Test
    void typesPlainScalarsByTheOlderStandard() {
        assertThat(Plain.list(value(
                        "[yes, Off, ~, y, 012, 0x1F, 0b11, 1_000, 1:30, -7, 1.5, .5, 1.0e+3, 1e3, 09, 1.2.3, '1', -]")))
                .containsExactly(
                        true, false, null, "y", 10L, 31L, 3L, 1000L, 90L, -7L, 1.5, 0.5, 1000.0, "1e3", "09", "1.2.3",
                        "1", "-");
        assertThat(value("99999999999999999999")).isEqualTo(new BigInteger("99999999999999999999"));
        assertThat(value("!!str 12")).isEqualTo("12");
    }

    @Test
    void readsDatesAndTimes() {
        assertThat(value("2024-02-29")).isEqualTo(LocalDate.of(2024, 2, 29));
        assertThat(value("2024-02-29 1:02:03.5")).isEqualTo(LocalDateTime.parse("2024-02-29T01:02:03.5"));
        assertThat(value("2024-02-29T01:02:03 -5")).isEqualTo(OffsetDateTime.parse("2024-02-29T01:02:03-05:00"));
    }

    @Test
    void ownKeysBeatMergedOnesAndEarlierMergesBeatLater() {
        String text = "a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc:\n  x: 0\n  <<: [*a, *b]\n";
        assertThat(Plain.map(Yaml.parse("a.yml", text)).get("c")).isEqualTo(Map.of("x", 0L, "y", 1L, "z", 2L));
    }

    @Test
    void remembersLinesAndReportsRepeatedKeys() {
        List<String> repeated = new ArrayList<>();
        YamlMap map = (YamlMap)
                Yaml.parse("a.yml", "# note\r\non: 1\r\nb: 2\r\nb: 3\r\n", (key, at) -> repeated.add(key + " " + at));
        assertThat(map).containsExactly(entry("on", 1L), entry("b", 3L));
        assertThat(map.position("on")).hasToString("a.yml:2");
        assertThat(repeated).containsExactly("b a.yml:4");
    }

    @Test
    void textWithoutADocumentIsNull() {
        assertThat(Yaml.parse("a.yml", "")).isNull();
        assertThat(Yaml.parse("a.yml", "# only a comment\n---\n")).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a:\\n\\tb: 1                 | 2 | only spaces
            a: 1\\nb: [1, 2\\n\\n        | 2 | brackets are closed
            a: 1\\nb: {{ var('x') }}     | 2 | quotes around
            a: *missing                  | 1 | &missing
            a: &a [*a]                   | 1 | no finished anchor
            a: 2023-02-30                | 1 | not a possible date
            a: 1\\n---\\nb: 2            | 2 | second document
            a: !!java.io.File x          | 1 | is unknown
            a: {<<: 1}                   | 1 | not a mapping
            """)
    void explainsFaults(String text, int line, String words) {
        assertThatThrownBy(() -> Yaml.parse("a.yml", text.translateEscapes()))
                .isInstanceOfSatisfying(
                        VarveException.class, e -> assertThat(e.code()).isEqualTo(YamlErrorCode.YAML_SYNTAX))
                .hasMessageContaining("a.yml:" + line)
                .hasMessageContaining(words);
    }

    @Test
    void aTabMayFollowAKeyOrAValue() {
        assertThat(Yaml.parse("a.yml", "😀:\t\t1\t# one\nb:\t\n  - 'x\ty'\t\n  - |\n    a\n    \tb\n"))
                .isEqualTo(Map.of("😀", 1L, "b", List.of("x\ty", "a\n\tb\n")));
    }

    @Test
    void anAliasIsAsDeepAsWhatItStandsFor() {
        String nested = "[".repeat(150) + "%s" + "]".repeat(150);
        assertThatThrownBy(
                        () -> Yaml.parse("a.yml", "a: &a " + nested.formatted("1") + "\nb: " + nested.formatted("*a")))
                .hasMessageContainingAll("levels deep", "a.yml:2");
    }

    @Test
    void refusesNestingThatWouldExhaustTheStack() {
        assertThatThrownBy(() -> Yaml.parse("a.yml", "[".repeat(5000))).hasMessageContaining("levels deep");
    }

    @Test
    void readsWhatItWrites() {
        Map<String, Object> value = Plain.mapOf("text", "yes", "list", List.of(1L, "2"), "none", null);
        assertThat(Yaml.parse("a.yml", Yaml.write(value))).isEqualTo(value);
    }
}
