package dev.varve.warehouse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.ErrorCode;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.diagnostic.VarveException;
import dev.varve.testing.TestDatabase;
import dev.varve.testing.TestWarehouse;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What every warehouse must do. Each one's own test extends it. */
public abstract class BaseWarehouseTest {
    protected static final RelationName ITEMS = RelationName.of(null, "shop", "items");

    @TempDir
    protected Path folder;

    protected TestDatabase database;
    protected WarehouseProvider provider;
    protected Warehouse warehouse;
    protected Session session;

    protected abstract TestWarehouse engine();

    /** The definitions of the whole number {@code id} and the text {@code label}. */
    protected abstract String itemColumns();

    /** A query that runs for minutes. */
    protected abstract String endlessQuery();

    @BeforeEach
    void open() {
        database = engine().newDatabase(folder);
        provider = Warehouses.provider(engine().type());
        warehouse = provider.open(settings(Map.of()), folder);
        session = warehouse.connect();
        session.execute("create schema shop; create table shop.items (" + itemColumns() + ")");
    }

    @AfterEach
    void close() {
        session.close();
        warehouse.close();
        database.close();
    }

    protected Map<String, Object> settings(Map<String, ?> overrides) {
        Map<String, Object> settings = new LinkedHashMap<>(database.settings());
        settings.put("schema", "shop");
        settings.putAll(overrides);
        return settings;
    }

    public static Diagnostic failure(ThrowingCallable action, ErrorCode code) {
        VarveException failure = catchThrowableOfType(VarveException.class, action);
        assertThat(failure).as("the failure").isNotNull();
        assertThat(failure.code()).as(failure.getMessage()).isEqualTo(code);
        return failure.diagnostic();
    }

    protected Object countItems() {
        return session.query("select count(*) from shop.items").scalar();
    }

    @Test
    void rowsStreamOutAsTheyWereWritten() {
        session.execute("create table shop.lines (place bigint, line "
                + session.dialect().translateType("text") + ")");
        List<Long> places = LongStream.range(0, 12_000).boxed().toList();
        Function<Long, String> line = place -> place % 7 == 0 ? null : "é\t\\ a line of some length " + place;
        session.write(
                ITEMS.withIdentifier("lines"),
                places.iterator(),
                (place, row) -> row.number(place).text(line.apply(place)));

        List<Long> read = new ArrayList<>();
        session.read("select place, line from shop.lines order by place", row -> {
            read.add(row.number(0));
            assertThat(row.text(1)).isEqualTo(line.apply(row.number(0)));
        });
        assertThat(read).isEqualTo(places);
    }

    @Test
    void sqlWithoutAStatementDoesNothing() {
        assertThat(session.query(" -- nothing\n").rows()).isEmpty();
        assertThat(session.query("").columnNames()).isEmpty();
    }

    @Test
    void literalsComeBackAsTheyWent() {
        List<Object> values = List.of(
                "it's a \\ \"back\" \n ${env:HOME} 東京 😀",
                "",
                true,
                Long.MAX_VALUE,
                new BigDecimal("-0.001"),
                1e300,
                Double.NaN,
                LocalDate.of(1900, 2, 28),
                LocalDateTime.of(2021, 3, 14, 2, 30, 0, 123_456_000),
                Duration.ofMillis(-90_061_500));
        for (Object value : values) {
            assertThat(roundTrip(value)).isEqualTo(value);
        }
        assertThat((byte[]) roundTrip(new byte[] {0, -1})).containsExactly(0, -1);
    }

    protected Object roundTrip(Object value) {
        return session.query("select " + session.dialect().literal(value)).scalar();
    }

    @Test
    void readsNoMoreRowsThanAsked() {
        assertThat(session.query("select * from (values (1), (2), (3)) as t (n)", 2)
                        .rows())
                .hasSize(2);
    }

    @Test
    void anErrorShowsItsCauseAndLine() {
        Diagnostic error = failure(
                () -> session.execute("select id,\n  colour\nfrom shop.items"), WarehouseErrorCode.DATABASE_ERROR);

        assertThat(error.message()).contains("colour", "LINE 2:   colour").doesNotContain("Exception", "pending query");
    }

    @Test
    void cancelStopsAQueryAndLeavesTheSessionUsable() {
        CompletableFuture<Diagnostic> running = CompletableFuture.supplyAsync(
                () -> failure(() -> session.execute(endlessQuery()), StandardErrorCode.CANCELLED));
        while (!running.isDone()) {
            session.cancel();
            Thread.onSpinWait();
        }

        assertThat(running.join().message()).contains("cancelled");
        assertThat(countItems()).isEqualTo(0L);
    }

    @Test
    void describesAQueryWithoutRunningIt() {
        session.execute("insert into shop.items values (1, null)");
        List<Column> columns = session.describe("select id, 1 / (id - id) > 0 as "
                + session.dialect().quote("Odd one") + ", cast(id as numeric(9, 2)) as price from shop.items -- end");

        assertThat(columns)
                .extracting(Column::name, Column::type)
                .containsExactly(
                        tuple("id", new SqlType.Integral(32, true)),
                        tuple("Odd one", new SqlType.Bool()),
                        tuple("price", new SqlType.Decimal(9, 2)));
    }

    /** Each spelling with the values at the ends of its range. */
    protected Map<String, List<String>> sampleTypes() {
        Map<String, List<String>> samples = new LinkedHashMap<>();
        samples.put("int2", List.of("-32768", "32767"));
        samples.put("INT", List.of("-2147483648", "2147483647"));
        samples.put("int8", List.of("-9223372036854775807", "9223372036854775807"));
        samples.put("decimal(4)", List.of("-9999"));
        samples.put("numeric(5, 0)", List.of("99999"));
        samples.put("numeric(12, 2)", List.of("9999999999.99"));
        samples.put("dec(8,5)", List.of("-999.99999"));
        samples.put("numeric", List.of("999999999999999.999"));
        samples.put("float4", List.of("3e38", "0.1"));
        samples.put("float", List.of("1e30"));
        samples.put("double  precision", List.of("1e308", "0.1"));
        samples.put("char(2)", List.of("ab"));
        samples.put("varchar(3)", List.of("ab "));
        samples.put("text", List.of("a longer text "));
        samples.put("bool", List.of("true"));
        samples.put("bytea", List.of("a"));
        samples.put("date", List.of("0001-01-01", "9999-12-31"));
        samples.put("time", List.of("23:59:59.999999"));
        samples.put("timestamp(0)", List.of("9999-12-31 23:59:59"));
        samples.put("timestamp without time zone", List.of("9999-12-31 23:59:59.999999"));
        samples.put("timestamptz", List.of("2024-01-01 00:00:00+05"));
        samples.put("integer[]", List.of());
        samples.put("bigint array", List.of());
        samples.put("uuid", List.of());
        return samples;
    }

    @Test
    void aSpellingParsesToTheTypeThatTheDatabaseMakesOfIt() {
        Dialect dialect = session.dialect();
        for (String spelling : sampleTypes().keySet()) {
            SqlType type = dialect.parseType(spelling);
            assertThat(session.describe(
                            "select cast(null as " + spelling + "), cast(null as " + dialect.typeName(type) + ")"))
                    .as(spelling)
                    .extracting(Column::type)
                    .containsExactly(type, type);
        }
    }

    @Test
    void aWideningLosesNoValue() {
        Dialect dialect = session.dialect();
        sampleTypes().forEach((narrow, values) -> {
            for (String other : sampleTypes().keySet()) {
                dialect.parseType(other).widenedFor(dialect.parseType(narrow)).ifPresent(wide -> {
                    for (String value : values) {
                        String original = "cast('" + value + "' as " + narrow + ")";
                        // DuckDB has no cast between its coarser timestamps.
                        String back = narrow.startsWith("timestamp(") ? "timestamp" : narrow;
                        String sql = "select cast(cast(" + original + " as " + dialect.typeName(wide) + ") as " + back
                                + ") = " + original;
                        assertThat(session.query(sql).scalar()).as(sql).isEqualTo(true);
                    }
                });
            }
        });
    }

    @Test
    void loadsRowsInBulkWithTheirTextIntact() {
        String awkward = "tab\t back\\slash \\N \r\n \"quoted\" \\. 東京 😀";
        List<List<String>> rows = List.of(List.of(awkward, "1"), Arrays.asList(null, "2"), List.of("", "3"));

        assertThat(session.load(ITEMS, List.of("label", session.dialect().quote("id")), rows.iterator()))
                .isEqualTo(3);

        assertThat(session.query("select label from shop.items order by id").rows())
                .containsExactly(List.of(awkward), Arrays.asList((Object) null), List.of(""));
    }

    @Test
    void aBulkLoadNamesTheRowThatItRejectsAndKeepsNone() {
        Iterator<List<String>> rows = IntStream.rangeClosed(1, 30_000)
                .mapToObj(n -> List.of(n == 25_000 ? "many" : String.valueOf(n)))
                .iterator();

        RowRejectedException rejected =
                catchThrowableOfType(RowRejectedException.class, () -> session.load(ITEMS, List.of("id"), rows));

        assertThat(rejected.row()).isEqualTo(25_000);
        assertThat(rejected).hasMessageContaining("many");
        assertThat(countItems()).isEqualTo(0L);
    }

    @Test
    void aBulkLoadWhoseSourceFailsKeepsNoRow() {
        Iterator<List<String>> rows = IntStream.of(1, 2, 0)
                .mapToObj(n -> List.of(String.valueOf(2 / n)))
                .iterator();

        assertThatThrownBy(() -> session.load(ITEMS, List.of("id"), rows)).isInstanceOf(ArithmeticException.class);

        assertThat(countItems()).isEqualTo(0L);
    }

    @Test
    void knowsItsTimeZone() {
        session.execute("set time zone 'Asia/Tokyo'");

        assertThat(session.timeZone()).isEqualTo(ZoneId.of("Asia/Tokyo"));
    }
}
