package dev.varve.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class RowFormatTest {
    @Test
    void tableAlignsNumbersRightAndKeepsEachRowOnOneLine() {
        List<List<Object>> rows = List.of(Arrays.asList(7L, "a\nb\033"), Arrays.asList(new BigDecimal("1E+3"), null));
        assertThat(RowFormat.TABLE.render(List.of("n", "text"), rows)).isEqualTo("""
                |    n | text     |
                | ---- | -------- |
                |    7 | a\\nb\\x1b |
                | 1000 |          |""");
    }

    @Test
    void csvQuotesAndDisarmsFormulasButNotNegativeNumbers() {
        List<List<Object>> rows = List.of(List.of("=1+1", -5L, "a,\"b\"", LocalDateTime.of(2024, 1, 2, 3, 4)));
        assertThat(RowFormat.CSV.render(List.of("a", "b", "c", "d"), rows))
                .isEqualTo("a,b,c,d\n'=1+1,-5,\"a,\"\"b\"\"\",2024-01-02 03:04:00");
    }

    @Test
    void noCellThatASpreadsheetCouldSeeStartsAFormula() {
        List<List<Object>> rows =
                List.of(List.of(" +A1"), List.of("a;=1;b"), List.of("a\n@x"), List.of("\t=1"), List.of("a-b;c"));
        assertThat(RowFormat.CSV.render(List.of("=head"), rows))
                .isEqualTo("'=head\n' +A1\na;'=1;b\n\"a\n'@x\"\n'\t'=1\na-b;c");
    }

    @Test
    void jsonKeepsColumnsThatShareAName() {
        assertThat(RowFormat.JSON.render(List.of("id", "id"), List.of(List.of(1L, 2L))))
                .isEqualTo("[{\"id\": 1, \"id_2\": 2}]");
    }
}
