package dev.varve.warehouse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.varve.diagnostic.VarveException;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

/** What DuckDB and PostgreSQL must do besides: they have transactions and constraints, and share much of their SQL. */
public abstract class BaseTransactionalWarehouseTest extends BaseWarehouseTest {
    @Override
    protected String itemColumns() {
        return "id integer primary key, label text";
    }

    @Test
    void aStreamThatFailsOnItsWayIsNotTakenForWhole() {
        String late =
                "select cast(case when n < 400000 then '1' else 'x' end as bigint) from generate_series(1, 500000) g(n)";
        failure(() -> session.read(late, row -> {}), WarehouseErrorCode.DATABASE_ERROR);
        assertThat(countItems()).isEqualTo(0L);
    }

    @Test
    void sqlPassesUntouched() {
        QueryResult result = session.query("""
                insert into shop.items values (1, '? {fn now()} $1 %s;'); -- it's a comment
                /* and /* another */ one; */ select label, $tag$ a; 'b $tag$ as quoted from shop.items;
                """);

        assertThat(result.columnNames()).containsExactly("label", "quoted");
        assertThat(result.rows()).containsExactly(List.of("? {fn now()} $1 %s;", " a; 'b "));
    }

    @Test
    void resultsArePlainValues() {
        List<Object> row = session.query("""
                select null, 1::smallint, 1.50, 0.5::real, array[1, null], array['a'],
                       '00000000-0000-0000-0000-000000000001'::uuid, '{"a": 1}'::json, interval '1 month 2 days'""").rows().get(0);

        assertThat(row)
                .containsExactly(
                        null,
                        1L,
                        new BigDecimal("1.50"),
                        0.5,
                        Arrays.asList(1L, null),
                        List.of("a"),
                        "00000000-0000-0000-0000-000000000001",
                        "{\"a\": 1}",
                        Duration.ofDays(32));
    }

    @Test
    void timesComeBackAsTheyWent() {
        for (Object value : List.of(LocalDate.of(1500, 2, 28), LocalTime.of(1, 2))) {
            assertThat(roundTrip(value)).isEqualTo(value);
        }
        OffsetDateTime instant = OffsetDateTime.parse("2024-03-31T02:30:00+02:00");
        assertThat((OffsetDateTime) roundTrip(instant)).isAtSameInstantAs(instant);
    }

    @Test
    void aViolatedConstraintHasItsOwnCode() {
        failure(
                () -> session.execute("insert into shop.items (id) values (1), (1)"),
                WarehouseErrorCode.CONSTRAINT_VIOLATED);
    }

    @Test
    void aTransactionCommitsWholeOrNotAtAll() {
        failure(
                () -> session.inTransaction(() -> {
                    session.execute("insert into shop.items (id) values (1); create table shop.more (id integer)");
                    return session.execute("select 1 from nowhere");
                }),
                WarehouseErrorCode.DATABASE_ERROR);

        assertThat(session.isInTransaction()).isFalse();
        assertThat(countItems()).isEqualTo(0L);
        assertThat(session.catalog().find(ITEMS.withIdentifier("more"))).isEmpty();
    }

    @Test
    void committingAnAbortedTransactionFails() {
        session.begin();
        session.execute("insert into shop.items (id) values (1)");
        failure(
                () -> session.execute("insert into shop.items (id) values (1)"),
                WarehouseErrorCode.CONSTRAINT_VIOLATED);

        failure(session::commit, WarehouseErrorCode.DATABASE_ERROR);

        assertThat(countItems()).isEqualTo(0L);
    }

    @Test
    void followsTransactionsThatTheSqlOpensAndEnds() {
        session.execute("insert into shop.items (id) values (1); commit;");
        assertThat(session.isInTransaction()).isFalse();
        session.execute(
                "/* why */ BEGIN; insert into shop.items values (2, '; commit'); select case when true then 1 end");
        assertThat(session.isInTransaction()).isTrue();
        failure(() -> session.execute("commit; select 1 from nowhere; begin"), WarehouseErrorCode.DATABASE_ERROR);
        assertThat(session.isInTransaction()).isFalse();
        failure(
                () -> session.execute("begin; insert into shop.items (id) values (3); select 1 from nowhere; commit"),
                WarehouseErrorCode.DATABASE_ERROR);
        session.rollback();

        assertThat(countItems()).isEqualTo(2L);
    }

    @Test
    void aLockKeepsASecondWriterFromMissingTheFirst() {
        session.begin();
        session.lock(ITEMS);
        session.execute("insert into shop.items (id) values (1)");
        try (Session other = warehouse.connect()) {
            CountDownLatch locking = new CountDownLatch(1);
            other.begin();
            other.observe(onStart(locking));
            CompletableFuture<Object> seen = CompletableFuture.supplyAsync(() -> {
                        other.lock(ITEMS);
                        return other.query("select count(*) from shop.items").scalar();
                    })
                    .exceptionally(failure -> ((VarveException) failure.getCause()).code());
            await(locking);
            session.commit();

            assertThat(seen.join()).isIn(1L, WarehouseErrorCode.CONFLICT);
        }
    }

    @Test
    void theCatalogFindsRelationsWithAwkwardNames() {
        RelationName view = ITEMS.withIdentifier("It's a \"view\".x");
        session.execute("create view " + session.dialect().render(view)
                + " as select label from shop.items; create temporary table scratch (n bigint)");
        Catalog catalog = session.catalog();

        assertThat(catalog.schemas(null)).contains("shop");
        assertThat(catalog.relations(List.of(SchemaName.of(null, "shop"), SchemaName.of(null, "absent"))))
                .extracting(relation -> relation.name().identifier(), Relation::kind)
                .containsExactlyInAnyOrder(
                        tuple("items", RelationKind.TABLE), tuple(view.identifier(), RelationKind.VIEW));
        assertThat(catalog.columns(view)).extracting(Column::name).containsExactly("label");
        assertThat(catalog.tablesWithColumn(SchemaName.of(null, "shop"), "LABEL"))
                .containsExactly("items");
        assertThat(catalog.find(new RelationName(null, "SHOP", "ITEMS", new Quoting(false, false, false))))
                .isPresent();
        RelationName scratch = RelationName.of(null, null, "scratch");
        assertThat(catalog.find(scratch)).contains(new Relation(scratch, RelationKind.TABLE));
        assertThat(catalog.columns(scratch)).extracting(Column::name).containsExactly("n");
    }

    @Test
    void askingForAMissingRelationLeavesTheTransactionWhole() {
        session.inTransaction(() -> {
            assertThat(session.catalog().columns(ITEMS.withIdentifier("absent")))
                    .isEmpty();
            assertThat(session.catalog().columns(RelationName.of(null, "absent", "items")))
                    .isEmpty();
            return session.execute("insert into shop.items (id) values (1)");
        });

        assertThat(countItems()).isEqualTo(1L);
    }

    @Test
    void standardColumnsAreWhatTheInformationSchemaReports() {
        session.execute(
                "create type mood as enum ('ok'); create table shop.wide (a smallint, b bigint, c numeric(9, 2), d numeric, e real, f float8, g varchar(7), h char(2), i timestamptz, j integer[], k boolean, l mood, m interval)");

        List<List<Object>> reported = session.query(
                        "select column_name, data_type, character_maximum_length, numeric_precision, numeric_scale from information_schema.columns where table_name = 'wide' order by ordinal_position")
                .rows();

        assertThat(session.catalog().standardColumns(ITEMS.withIdentifier("wide")))
                .map(column -> Arrays.<Object>asList(
                        column.name(),
                        column.dataType(),
                        column.characterLength(),
                        column.numericPrecision(),
                        column.numericScale()))
                .isEqualTo(reported);
    }

    private static StatementListener onStart(CountDownLatch latch) {
        return new StatementListener() {
            @Override
            public void started(String sql) {
                latch.countDown();
            }
        };
    }

    private static void await(CountDownLatch latch) {
        try {
            latch.await();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
