package dev.varve.engine.seed;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SeedTest {
    @TempDir
    Path folder;

    private TestProject project;

    private TestProject seed(Engine engine, String csv, String config) {
        project = new TestProject(engine, folder);
        return project.write("seeds/s.csv", csv)
                .write("seeds/schema.yml", "seeds: [{name: s, config: {" + config + "}}]");
    }

    @AfterEach
    void close() {
        project.close();
    }

    private List<List<Object>> rows() {
        return project.query("select * from analytics.s order by 1");
    }

    private List<Object> types() {
        return project
                .query(
                        "select split_part(lower(data_type), ' ', 1) from information_schema.columns where table_name = 's' order by ordinal_position")
                .stream()
                .map(type -> type.get(0).equals("varchar") ? "text" : type.get(0))
                .toList();
    }

    @ParameterizedTest
    @EnumSource
    void infersDbtsTypes(Engine engine) {
        seed(engine, """
                whole,nothing,short_date,iso,mixed_times,fraction_of_second,yes,exponent
                1.0,,2024-2-9,2024-01-02T03:04:05.5,2024-01-02,2024-01-02 03:04:05.5,yes,1e-2
                1e3,,2024-12-31,2024-01-02T03:04:00Z,2024-01-02 03:04:05,2024-01-02 03:04:05.5,no,2
                """, "").run("seed").succeeds().says("INSERT 2").neverSays("MISREAD");

        assertThat(types())
                .containsExactly("integer", "integer", "date", "timestamp", "text", "text", "text", "double");
        assertThat(project.query("select whole, short_date, iso from analytics.s order by 1"))
                .containsExactly(
                        row(1, "2024-02-09", "2024-01-02 03:04:05.500000"),
                        row(1000, "2024-12-31", "2024-01-02 03:04:00"));
    }

    @ParameterizedTest
    @EnumSource
    void widensWhereDbtWouldOverflow(Engine engine) {
        seed(engine, "fits,big,huge,odd\n-2147483648,2147483648,9223372036854775808,NaN\n", "")
                .run("seed")
                .succeeds();

        assertThat(types())
                .containsExactly("integer", "bigint", engine == Engine.DUCKDB ? "decimal(38,0)" : "numeric", "double");
    }

    @ParameterizedTest
    @CsvSource({"DUCKDB,true,NULL", "DUCKDB,false,", "POSTGRES,true,"})
    void theWordNullIsTextOnlyWhereDuckDbReadsTheFile(Engine engine, boolean fast, String expected) {
        seed(engine, "id,n,word\n1,null,NULL\n2,5, a \n", "fast: " + fast)
                .run("seed")
                .succeeds();

        assertThat(rows()).containsExactly(row(1, null, expected), row(2, 5, " a "));
    }

    @ParameterizedTest
    @EnumSource
    void dbtsOwnReaderDropsSignsAndSeparators(Engine engine) {
        seed(engine, "price,share,at\n\"-$1,200.50\",15%,2024-01-02T03:00:00+02:00\n", "fast: false")
                .run("seed")
                .succeeds();

        assertThat(rows()).containsExactly(row(-1200.5, 15, "2024-01-02 01:00:00"));
    }

    @ParameterizedTest
    @EnumSource
    void aRefusedValueIsReportedAtItsLineAndKeepsTheOldTable(Engine engine) {
        seed(engine, "id,note\n1,old\n", "column_types: {id: integer}")
                .run("seed")
                .succeeds();
        project.write("seeds/s.csv", "id,note\n2,\"two\nlines\"\n\nthree,x\n");

        for (String command : List.of("seed", "seed --full-refresh")) {
            project.run(command).exits(1).says("SEED_INVALID_VALUE", "seeds/s.csv:5", "three");
            assertThat(rows()).containsExactly(row(1, "old"));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aReloadMatchesColumnsByNameAndWarnsOfRounding(Engine engine) {
        seed(engine, "low,high\n1,2\n", "").run("seed").succeeds();

        project.write("seeds/s.csv", "high,low\n8.5,3\n").run("seed").succeeds().says("rounds", "--full-refresh");
        assertThat(rows()).containsExactly(row(3, 9));

        project.write("seeds/s.csv", "low,high,more\n1,2,3\n")
                .run("seed")
                .exits(1)
                .says("SEED_TABLE_MISMATCH", "'more'", "--full-refresh");
    }

    @ParameterizedTest
    @EnumSource
    void unquotedColumnsAreFoldedByTheDatabase(Engine engine) {
        seed(engine, "Id, Label\n1,a\n", "quote_columns: false")
                .run("seed")
                .succeeds()
                .neverSays("MISREAD");
        project.run("seed").succeeds();

        assertThat(project.query("select id, label from analytics.s")).containsExactly(row(1, "a"));
    }

    @ParameterizedTest
    @EnumSource
    void hooksShareTheLoadsTransaction(Engine engine) {
        seed(engine, "id\n1\n", "post_hook: 'insert into {{ this }} values (2)', persist_docs: {relation: true}")
                .run("seed")
                .succeeds();
        project.write("seeds/s.csv", "id\n3\n")
                .write("seeds/schema.yml", "seeds: [{name: s, config: {post_hook: select nothing}}]");

        project.run("seed").exits(1);

        assertThat(rows()).containsExactly(row(1), row(2));
    }

    @Test
    void appliesGrantsDocsAndIndexes() {
        seed(Engine.POSTGRES, "id\n1\n", "").write("seeds/schema.yml", """
                seeds:
                  - name: s
                    description: Codes
                    config: {grants: {select: [pg_monitor]}, persist_docs: {relation: true}, indexes: [{columns: [id]}]}
                """);
        project.run("seed").succeeds();
        project.run("seed").succeeds();

        assertThat(
                        project.query(
                                "select has_table_privilege('pg_monitor', 'analytics.s', 'select'), obj_description('analytics.s'::regclass), (select count(*) from pg_indexes where tablename = 's')"))
                .containsExactly(row(true, "Codes", 1));
    }

    @ParameterizedTest
    @EnumSource
    void aViewIsNotReplaced(Engine engine) {
        seed(engine, "id\n1\n", "").sql("create schema analytics; create view analytics.s as select 9 as id");

        project.run("seed --full-refresh").exits(1).says("SEED_TABLE_MISMATCH", "is a view");
    }

    @ParameterizedTest
    @EnumSource
    void anOverriddenStepIsHonoured(Engine engine) {
        seed(engine, "id,day,note\n1,2024-01-02,it's 5%s\n2,,\n", "").write("macros/m.sql", """
                {% macro load_csv_rows(model, agate_table) %}
                  {{ return(dbt.default__load_csv_rows(model, agate_table.limit(1))) }}
                {% endmacro %}""");

        for (String command : List.of("seed", "seed", "seed --full-refresh")) {
            project.run(command).succeeds();
            assertThat(rows()).containsExactly(row(1, "2024-01-02", "it's 5%s"));
        }
        assertThat(types()).containsExactly("integer", "date", "text");
    }

    @ParameterizedTest
    @EnumSource
    void aProjectsOwnMaterializationGetsTheTable(Engine engine) {
        seed(engine, "id,price\n1,2.5\n", "").write("macros/m.sql", """
                {% materialization seed, default %}
                  {% set table = load_agate_table() %}
                  {% set sql = get_csv_sql(create_csv_table(model, table), load_csv_rows(model, table)) %}
                  {% call noop_statement('main', 'OWN ' ~ table.rows[0]['price']) %}{{ sql }}{% endcall %}
                  {% do adapter.commit() %}
                  {{ return({'relations': [this.incorporate(type='table')]}) }}
                {% endmaterialization %}""");

        project.run("seed").succeeds().says("OWN 2.5");

        assertThat(rows()).containsExactly(row(1, 2.5));
    }

    @ParameterizedTest
    @EnumSource
    void reloadsATableThatHasAUniqueIndex(Engine engine) {
        seed(engine, "id\n1\n", "indexes: [{columns: [id], unique: true}]")
                .run("seed")
                .succeeds();
        project.write("seeds/s.csv", "id\n1\n2\n").run("seed").succeeds();

        assertThat(rows()).containsExactly(row(1), row(2));
    }
}
