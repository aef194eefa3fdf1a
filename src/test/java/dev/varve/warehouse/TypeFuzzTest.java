package dev.varve.warehouse;

import static dev.varve.testing.Fuzzer.pick;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.varve.testing.Fuzzer;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TypeFuzzTest {
    private static final List<String> NAMES =
            List.of(("int,bigint,hugeint,utinyint,numeric,decimal,float,double precision,"
                            + "varchar,character varying,char,text,string,bit,bytea,time,timetz,timestamp,timestamp_ns,interval,"
                            + "timestamp_ntz,date,bool,uuid,enum,union,serial,\"My Type\",pg_catalog.int4,`a``b`")
                    .split(","));
    private static final List<String> SIZES =
            List.of("0", "1", "-1", "6", "38", "39", "54", "1000", "999999999", "2147483648", "'a'", "max", "a int");
    private static final List<String> ENDINGS =
            List.of("[]", "[3]", "[0]", " array", " array[2]", " with time zone", " collate \"C\"", " not null");

    private final List<Dialect> dialects = Stream.of("duckdb", "postgres", "spark", "snowflake")
            .map(type -> Warehouses.provider(type).dialect())
            .toList();

    @Test
    void anyTextIsATypeOrIsRefused() throws InterruptedException {
        Fuzzer.run(3000, TypeFuzzTest::text, text -> {
            Dialect dialect = dialects.get(Math.floorMod(text.hashCode(), dialects.size()));
            SqlType type = dialect.parseType(text);
            assertThat(type.holds(type)).isTrue();
            assertThat(dialect.typeName(type)).isNotEmpty();
            SqlType other = dialect.parseType(type(new Random(text.hashCode()), 1));
            type.widenedFor(other)
                    .ifPresent(wider -> assertThat(wider.holds(type) && wider.holds(other))
                            .as("%s holds %s and %s", wider, type, other)
                            .isTrue());
        });
    }

    @Test
    void aStructWithARepeatedFieldIsRefused() {
        for (Dialect dialect : dialects) {
            assertThatThrownBy(() -> dialect.parseType("struct(c int, C time)"))
                    .hasMessageContaining("two fields are named c");
        }
    }

    private static String text(Random random) {
        String type = type(random, 3);
        return random.nextBoolean() ? type : Fuzzer.mutate(random, type, List.of(type(random, 2)));
    }

    private static String type(Random random, int depth) {
        return switch (random.nextInt(depth == 0 ? 3 : 9)) {
            case 0 -> pick(random, NAMES);
            case 1 -> pick(random, NAMES) + "(" + pick(random, SIZES) + ")";
            case 2 -> pick(random, NAMES) + "(" + pick(random, SIZES) + ", " + pick(random, SIZES) + ")";
            case 3 -> "array<" + type(random, depth - 1) + ">";
            case 4 -> "map(" + type(random, depth - 1) + ", " + type(random, depth - 1) + ")";
            case 5 -> "struct<a: " + type(random, depth - 1) + ">";
            case 6 -> "struct(\"A b\" " + type(random, depth - 1) + ", c " + type(random, depth - 1) + ")";
            default -> type(random, depth - 1) + pick(random, ENDINGS);
        };
    }
}
