package dev.varve.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.varve.diagnostic.VarveException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
    @Test
    void readsPlainValues() {
        assertThat(Json.parse("text", "[1, 1.5, 99999999999999999999, \"a\", true, null, {\"k\": []}]"))
                .isEqualTo(Arrays.asList(
                        1L, 1.5, new BigInteger("99999999999999999999"), "a", true, null, Map.of("k", List.of())));
    }

    @Test
    void printsOneSpacedLineOfAscii() {
        List<Object> values = List.of(
                Map.of(1L, "é\n"),
                Map.of(),
                List.of(),
                new BigDecimal("1E+3"),
                LocalDate.of(2024, 2, 1),
                LocalDateTime.of(2024, 2, 1, 9, 0));

        assertThat(Json.text(values))
                .isEqualTo("[{\"1\": \"\\u00e9\\n\"}, {}, [], 1000, \"2024-02-01\", \"2024-02-01T09:00:00\"]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{\"a\": ", "[1,", "{} {}", "{a: 1}"})
    void refusesBrokenText(String text) {
        assertThatThrownBy(() -> Json.parse("text", text))
                .isInstanceOfSatisfying(
                        VarveException.class, e -> assertThat(e.code()).isEqualTo(JsonErrorCode.JSON_SYNTAX));
    }

    @Test
    void keepsTheOldFileWhenWritingFails(@TempDir Path folder) {
        Path file = folder.resolve("new/out.json");
        Supplier<Object> failing = () -> {
            throw new IllegalStateException("halfway");
        };
        Json.write(file, Map.of("kept", true));

        assertThatThrownBy(() -> Json.write(file, List.of("first", failing))).hasMessage("halfway");

        assertThat(Json.read(file)).isEqualTo(Map.of("kept", true));
        assertThat(file.getParent().toFile().list()).containsExactly("out.json");
    }
}
