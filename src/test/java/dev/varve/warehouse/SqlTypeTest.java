package dev.varve.warehouse;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SqlTypeTest {
    private final Dialect dialect = Warehouses.provider("snowflake").dialect();

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "int|INTEGER",
                "varchar(9)|character  varying (9)",
                "timestamp(3) with time zone|timestamptz(3)",
                "array<struct<a: int>>|struct(A integer)[]",
                "map<string, int>|map(text, int4)",
                "text collate \"C\"|string"
            })
    void synonymsAreEqual(String one, String other) {
        assertThat(dialect.parseType(one)).isEqualTo(dialect.parseType(other));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "bigint|int",
                "numeric(10)|int",
                "numeric|numeric(50, 20)",
                "int|numeric(9)",
                "double|int",
                "varchar(9)|varchar(8)",
                "text|char(3)",
                "timestamp|date",
                "timestamp|timestamp(3)",
                "bigint[]|int[]",
                "struct(a bigint, b text)|struct(a int)",
                "enum('a', 'b')|enum('b')"
            })
    void theWiderTypeHoldsTheNarrowerAndNotTheReverse(String wide, String narrow) {
        assertThat(dialect.parseType(wide).holds(dialect.parseType(narrow))).isTrue();
        assertThat(dialect.parseType(narrow).holds(dialect.parseType(wide))).isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "numeric(10, 2)|numeric(8, 4)|numeric(12,4)",
                "real|int|double precision",
                "bigint|double|",
                "int|text|",
                "timestamp|timestamptz|",
                "numeric(38)|numeric(2, 1)|",
                "struct(a int)|struct(b date)|struct(\"a\" integer, \"b\" date)"
            })
    void twoTypesMeetInAThirdOrInNone(String one, String other, String common) {
        assertThat(dialect.parseType(one).widenedFor(dialect.parseType(other)).map(dialect::typeName))
                .isEqualTo(Optional.ofNullable(common));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "varchar(",
                "numeric(1,)",
                "int[",
                "struct(a)",
                "map(int)",
                "int; drop",
                "varchar(99999999999)",
                "enum('a"
            })
    void badSyntaxIsRefused(String text) {
        BaseWarehouseTest.failure(() -> dialect.parseType(text), WarehouseErrorCode.INVALID_TYPE);
    }

    @Test
    void endlessNestingIsRefused() {
        BaseWarehouseTest.failure(() -> dialect.parseType("array<".repeat(100_000)), WarehouseErrorCode.INVALID_TYPE);
        BaseWarehouseTest.failure(
                () -> dialect.parseType("int" + "[]".repeat(100_000)), WarehouseErrorCode.INVALID_TYPE);
    }
}
