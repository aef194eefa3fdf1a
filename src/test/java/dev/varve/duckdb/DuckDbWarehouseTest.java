package dev.varve.duckdb;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import dev.varve.warehouse.BaseTransactionalWarehouseTest;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DuckDbWarehouseTest extends BaseTransactionalWarehouseTest {
    @Override
    protected Engine engine() {
        return Engine.DUCKDB;
    }

    @Override
    protected String endlessQuery() {
        return "select sum(hash(range)) from range(1000000000000)";
    }

    @Override
    protected Map<String, List<String>> sampleTypes() {
        Map<String, List<String>> samples = super.sampleTypes();
        samples.put("int1", List.of("-128"));
        samples.put("uint8", List.of("255"));
        samples.put("uinteger", List.of("4294967295"));
        samples.put("ubigint", List.of("18446744073709551615"));
        samples.put("int128", List.of("170141183460469231731687303715884105727"));
        samples.put("timestamp(2)", List.of("9999-12-31 23:59:59.999"));
        samples.put("timestamp_ns", List.of("2024-01-01 00:00:00.123456789"));
        samples.put("int[2]", List.of("[1, 2]"));
        samples.put("enum('a', 'It''s')", List.of("a"));
        samples.put("map(text, int)", List.of("{a=1}"));
        samples.put("STRUCT(a int, \"B c\" text[])", List.of("{a: 1, \"B c\": [x]}"));
        samples.put("row(A bigint, d date)", List.of("{A: 9223372036854775807, d: 2024-01-01}"));
        return samples;
    }

    @Test
    void nestedValuesArePlainToo() {
        assertThat(session.query(
                                "select {'a': [{'b': 1}], 'm': map {'k': date '2024-01-02'}}, 2::hugeint ** 0 > 0, 18446744073709551615::ubigint")
                        .rows()
                        .get(0))
                .containsExactly(
                        Map.of("a", List.of(Map.of("b", 1L)), "m", Map.of("k", LocalDate.of(2024, 1, 2))),
                        true,
                        new BigInteger("18446744073709551615"));
    }
}
