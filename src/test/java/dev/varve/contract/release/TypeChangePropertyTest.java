package dev.varve.contract.release;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import dev.varve.testing.TestDatabase;
import dev.varve.warehouse.Warehouses;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import net.jqwik.api.statistics.Statistics;
import org.apache.commons.io.file.PathUtils;

class TypeChangePropertyTest {
    /** A declared type, with texts that the database reads as values at its edges. */
    record Declared(String type, List<String> values) {}

    private final Map<Engine, TestDatabase> databases = new EnumMap<>(Engine.class);
    private Path folder;
    private Connection keepsDuckDbOpen;

    @BeforeProperty
    void createDatabases() throws IOException, SQLException {
        folder = Files.createTempDirectory("types");
        for (Engine engine : Engine.values()) {
            databases.put(engine, engine.newDatabase(folder));
        }
        keepsDuckDbOpen = databases.get(Engine.DUCKDB).connect();
    }

    @AfterProperty
    void dropDatabases() throws IOException, SQLException {
        keepsDuckDbOpen.close();
        databases.values().forEach(TestDatabase::close);
        PathUtils.deleteDirectory(folder);
    }

    @Property(tries = 1500, seed = "20250301", maxDiscardRatio = 20, edgeCases = EdgeCasesMode.NONE)
    void aCompatibleChangeLosesNoValue(
            @ForAll Engine engine,
            @ForAll("changes") Tuple.Tuple2<Declared, Declared> change,
            @ForAll boolean asArrays) {
        String suffix = asArrays ? "[]" : "";
        String before = change.get1().type() + suffix;
        String after = change.get2().type() + suffix;
        TypeChange verdict = TypeChange.between(
                before, after, Warehouses.provider(engine.type()).dialect());
        Assume.that(verdict == TypeChange.NONE || verdict == TypeChange.WIDER);
        Statistics.collect(verdict);
        Statistics.coverage(coverage -> coverage.check(TypeChange.WIDER).count(count -> count >= 100));

        String stored = change.get1().values().stream()
                .map(text -> "cast('" + text + "' as " + change.get1().type() + ")")
                .map(value -> "(" + (asArrays ? "array[" + value + "]" : value) + ")")
                .collect(Collectors.joining(", "));
        String moved = "(cast(v as " + after + "))";
        String element = asArrays ? "[1]" : "";
        assertThat(databases
                        .get(engine)
                        .query("select count(*) from (values " + stored + ") as t (v) where " + moved + element
                                + " is distinct from v" + element + " or cast(cast(" + moved + " as text) as " + before
                                + ") is distinct from v"))
                .as("values lost from %s to %s on %s", before, after, engine)
                .containsExactly(row(0));
    }

    /** Mostly within a family, where the verdict is in doubt. */
    @Provide
    Arbitrary<Tuple.Tuple2<Declared, Declared>> changes() {
        List<Arbitrary<Declared>> families =
                List.of(decimals(), texts(), times(), Arbitraries.oneOf(numbers(), decimals()));
        return Arbitraries.of(List.of(0, 1, 2, 3, 4)).flatMap(index -> {
            Arbitrary<Declared> family = index < families.size() ? families.get(index) : Arbitraries.oneOf(families);
            return Combinators.combine(family, family).as(Tuple::of);
        });
    }

    private static Arbitrary<Declared> numbers() {
        return Arbitraries.of(
                new Declared("smallint", List.of("-32768", "32767")),
                new Declared("int2", List.of("-32768", "32767")),
                new Declared("int", List.of("-2147483648", "2147483647")),
                new Declared("integer", List.of("-2147483648", "2147483647")),
                new Declared("bigint", List.of("-9223372036854775808", "9223372036854775807")),
                new Declared("real", List.of("0.1", "3.4e38")),
                new Declared("float", List.of("0.1", "3.4e38")),
                new Declared("double precision", List.of("0.1", "1.7e308")),
                new Declared("numeric", List.of("999999999999999.999", "0.00000001")),
                new Declared("boolean", List.of("true", "false")));
    }

    private static Arbitrary<Declared> decimals() {
        return Combinators.combine(
                        Arbitraries.of("numeric", "decimal"),
                        Arbitraries.integers().between(1, 20),
                        Arbitraries.integers().between(0, 18))
                .as((name, whole, scale) -> {
                    String greatest = "9".repeat(whole) + (scale == 0 ? "" : "." + "9".repeat(scale));
                    return new Declared(
                            name + "(" + (whole + scale) + "," + scale + ")", List.of(greatest, "-" + greatest));
                });
    }

    private static Arbitrary<Declared> texts() {
        return Combinators.combine(
                        Arbitraries.of("varchar(%d)", "character varying(%d)", "char(%d)", "text", "varchar"),
                        Arbitraries.integers().between(1, 12))
                .as((name, length) -> new Declared(
                        name.replace("%d", length.toString()),
                        List.of("é".repeat(length), "x" + " ".repeat(length - 1), "")));
    }

    private static Arbitrary<Declared> times() {
        return Arbitraries.of(
                        "date",
                        "timestamp",
                        "timestamp(0)",
                        "timestamp(2)",
                        "timestamp(3)",
                        "timestamp(6)",
                        "timestamptz",
                        "timestamp with time zone")
                .map(type -> new Declared(type, List.of("0001-01-02 00:00:00.000001", "9999-12-30 23:59:59.123456")));
    }
}
