package dev.varve.engine.context.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.varve.diagnostic.VarveException;
import dev.varve.jinja.Rendering;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableObjectTest {
    @TempDir
    Path folder;

    private final List<String> printed = new ArrayList<>();

    private String evaluate(String expression) {
        TableObject table = new TableObject(
                List.of("id", "city", "total", "at"),
                List.of(
                        Arrays.asList(2L, "Oslo", 1234.5, LocalDateTime.of(2024, 1, 2, 3, 4, 5)),
                        Arrays.asList(1L, "Lima, PE", 0.12345, null),
                        Arrays.asList(3L, "Oslo", null, null)),
                new TableOutput(printed::add, folder));
        return Rendering.render(
                "{% macro odd(row) %}{{ return(row.id is odd) }}{% endmacro %}{{ " + expression + " }}",
                Map.of("t", table));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            [t | length, t.rows | length, t.columns | length]           => [3, 3, 4]
            [t[0][0], t[0]['city'], t.rows[-1].id, t[1][-1]]            => [2, 'Oslo', 3, None]
            t[0][:3]                                                    => (2, 'Oslo', Decimal('1234.5'))
            [t[0].get('absent', 0), t[0].absent is defined, 'Oslo' in t[0]] => [0, False, True]
            t[0].total.normalize().as_tuple() | list                    => [0, (1, 2, 3, 4, 5), -1]
            t[2].items() | first                                        => ('id', 3)
            t[2].dict()                                                 => {'id': 3, 'city': 'Oslo', 'total': None, 'at': None}
            t.columns | map(attribute='name') | list                    => ['id', 'city', 'total', 'at']
            t.columns['id'].values()                                    => (2, 1, 3)
            t.columns[1].values_distinct()                              => ('Oslo', 'Lima, PE')
            t.columns[2].values_without_nulls_sorted() | map('float') | list => [0.12345, 1234.5]
            'Text' in t.column_types[1] | string                        => True
            t.rename({'id': 'key'})[0].key                              => 2
            t.rename(['a', 'b', 'c', 'd']).column_names                 => ('a', 'b', 'c', 'd')
            t.select(['city', 'id'])[0] == ['Oslo', 2]                  => True
            t.exclude(['at', 'total']).column_names                     => ('id', 'city')
            t.order_by('total').columns[0].values()                     => (1, 2, 3)
            t.order_by(['city', 'id'], reverse=true).limit(2).columns[0].values() => (3, 2)
            t.distinct('city') | length                                 => 2
            t.group_by('city')['Oslo'].columns[0].values()              => (2, 3)
            [t.where(odd) | length, t.find(odd).id]                     => [2, 1]
            'rows' if t.limit(0) else 'none'                            => none
            """)
    void behavesAsTemplatesExpect(String expression, String text) {
        assertThat(evaluate(expression)).isEqualTo(text);
    }

    @Test
    void printsWithinItsLimits() {
        evaluate("t.print_table(max_rows=2, max_columns=3, max_column_width=7, max_precision=0)");

        assertThat(printed).containsExactly("""
                |  id | city    |  total | ... |
                | --- | ------- | ------ | --- |
                |   2 | Oslo    | 1,234… | ... |
                |   1 | Lima... |     0… | ... |
                | ... | ...     |    ... | ... |""");
    }

    @Test
    void savesFilesBesideTheCommand() {
        evaluate("[t.to_csv('out/t.csv'), t.limit(1).to_json(path='t.json')]");

        assertThat(folder.resolve("out/t.csv")).hasContent("""
                id,city,total,at
                2,Oslo,1234.5,2024-01-02T03:04:05
                1,"Lima, PE",0.12345,
                3,Oslo,,""");
        assertThat(folder.resolve("t.json"))
                .hasContent("[{\"id\": 2, \"city\": \"Oslo\", \"total\": 1234.5, \"at\": \"2024-01-02T03:04:05\"}]");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            t.select('ctiy') => Did you mean 'city'?
            t.pivot('city')  => NOT_SUPPORTED
            """)
    void explainsWhatItCannotDo(String expression, String message) {
        assertThatExceptionOfType(VarveException.class)
                .isThrownBy(() -> evaluate(expression))
                .withMessageContaining(message);
    }

    @Test
    void aColumnsTypeSpellsCellsForJsonAndCsv() {
        assertThat(evaluate("[t.column_types[2].jsonify(t[0].total), t.column_types[3].jsonify(t[0].at),"
                        + " t.column_types[1].jsonify(none), t.column_types[0].csvify(t[0].id)]"))
                .isEqualTo("[1234.5, '2024-01-02T03:04:05', None, '2']");
    }
}
