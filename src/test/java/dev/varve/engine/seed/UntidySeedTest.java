package dev.varve.engine.seed;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as people save them. Each gets a message that names a setting, and with it loads as the clean file does. */
class UntidySeedTest {
    @TempDir
    Path folder;

    private record Untidy(String name, String csv, String message, String mend) {
        @Override
        public String toString() {
            return name;
        }
    }

    static Stream<Arguments> files() {
        return Stream.of(
                        new Untidy(
                                "semicolons",
                                "id;price;day\n1;1234.5;2024-02-01\n",
                                "delimiter: \";\"",
                                "delimiter: ';'"),
                        new Untidy(
                                "tabs",
                                "id\tprice\tday\n1\t1234.5\t2024-02-01\n",
                                "delimiter: \"\\t\"",
                                "delimiter: \"\\t\""),
                        new Untidy(
                                "a title",
                                "Prices\n\nid,price,day\n1,1234.5,2024-02-01\n",
                                "header_line: 3",
                                "meta: {varve: {header_line: 3}}"),
                        new Untidy(
                                "a padded title",
                                "Prices,,\nid,price,day\n1,1234.5,2024-02-01\n",
                                "header_line: 2",
                                "meta: {varve: {header_line: 2}}"),
                        new Untidy(
                                "blank rows",
                                "id,price,day\n,,\n1,1234.5,2024-02-01\n\n",
                                "skip_blank_rows",
                                "meta: {varve: {skip_blank_rows: true}}"),
                        new Untidy(
                                "spaces",
                                "id, price , day\n1, 1234.5, 2024-02-01\n",
                                "trim: true",
                                "meta: {varve: {trim: true}}"),
                        new Untidy(
                                "decimal commas",
                                "id,price,day\n1,\"1.234,5\",2024-02-01\n",
                                "decimal_comma",
                                "meta: {varve: {decimal_comma: true}}"),
                        new Untidy(
                                "day first",
                                "id,price,day\n1,1234.5,01/02/2024\n",
                                "date_format",
                                "meta: {varve: {date_format: '%d/%m/%Y'}}"),
                        new Untidy(
                                "month names",
                                "id,price,day\n1,1234.5,\"Feb 1, 2024\"\n",
                                "date_format",
                                "column_types: {day: date}, meta: {varve: {date_format: '%b %d, %Y'}}"))
                .flatMap(file -> Stream.of(Engine.values()).map(engine -> Arguments.of(engine, file)));
    }

    @ParameterizedTest
    @MethodSource("files")
    void theMessageNamesTheSettingThatMendsIt(Engine engine, Untidy file) {
        try (TestProject project = new TestProject(engine, folder).write("seeds/s.csv", file.csv())) {
            project.run("seed").says("seeds/s.csv:", file.message());

            project.write("seeds/schema.yml", "seeds: [{name: s, config: {" + file.mend() + "}}]");
            project.run("seed --full-refresh").succeeds().neverSays("MISREAD");

            assertThat(project.query("select id + 0, price + 0, \"day\" + 0 from analytics.s"))
                    .containsExactly(row(1, 1234.5, "2024-02-01"));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "id,a\\n1,x\\n2,y,z|SEED_MALFORMED|s.csv:3",
                "id,a\\n1,\"x\\n2,y|SEED_MALFORMED|s.csv:2",
                "\\n|SEED_MALFORMED|no header",
                "code\\n007|SEED_LOOKS_MISREAD|leading zeros",
                "n\\n1\\nn/a\\n2|SEED_LOOKS_MISREAD|s.csv:3",
                "id,a,b\\n1,x,y\\nTotal|SEED_LOOKS_MISREAD|1 of 3",
                "id,id\\n1,2|SEED_LOOKS_MISREAD|id_2"
            })
    void otherFaultsAreNamed(String csv, String code, String detail) {
        try (TestProject project =
                new TestProject(Engine.DUCKDB, folder).write("seeds/s.csv", csv.replace("\\n", "\n"))) {
            project.run("seed --warn-error")
                    .exits(code.equals("SEED_MALFORMED") ? 1 : 0)
                    .says(code, detail);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ISO-8859-1", "UTF-16", "UTF-16LE"})
    void textThatIsNotUtf8IsRefusedByName(String encoding) throws IOException {
        try (TestProject project = new TestProject(Engine.DUCKDB, folder).write("seeds/s.csv", "")) {
            Files.write(folder.resolve("seeds/s.csv"), "town\nTromsø\n".getBytes(encoding));

            assertThat(project.run("seed").says("s.csv", "UTF-8").status()).isNotZero();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "delimiter: '::'",
                "meta: {varve: {header_line: 0}}",
                "meta: {varve: {trim: much}}",
                "meta: {varve: {date_format: '%Q'}}"
            })
    void aBadSettingIsRefused(String config) {
        try (TestProject project = new TestProject(Engine.DUCKDB, folder).write("seeds/s.csv", "id\n1\n")) {
            project.write("seeds/schema.yml", "seeds: [{name: s, config: {" + config + "}}]")
                    .run("seed")
                    .exits(1)
                    .says("SEED_INVALID_SETTING");
        }
    }
}
