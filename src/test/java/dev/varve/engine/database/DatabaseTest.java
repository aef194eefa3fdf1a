package dev.varve.engine.database;

import static dev.varve.warehouse.BaseWarehouseTest.failure;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.testing.Engine;
import dev.varve.testing.TestDatabase;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.RelationKind;
import dev.varve.warehouse.SchemaName;
import dev.varve.warehouse.StatementListener;
import dev.varve.warehouse.WarehouseErrorCode;
import dev.varve.warehouse.WarehouseProvider;
import dev.varve.warehouse.Warehouses;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class DatabaseTest {
    private static final SchemaName SHOP = SchemaName.of(null, "shop");
    private static final Relation ITEMS = new Relation(SHOP.relation("items"), RelationKind.TABLE);

    private final List<String> statements = new CopyOnWriteArrayList<>();

    @TempDir
    Path folder;

    private TestDatabase server;
    private Database database;

    private void open(Engine engine) {
        server = engine.newDatabase(folder);
        server.execute(
                "create schema shop; create table shop.items (id integer); create view shop.seen as select * from shop.items");
        Map<String, Object> settings = new LinkedHashMap<>(server.settings());
        settings.put("schema", "shop");
        WarehouseProvider provider = Warehouses.provider(engine.type());
        database = new Database(
                provider, settings, () -> provider.open(settings, folder), name -> new StatementListener() {
                    @Override
                    public void started(String sql) {
                        statements.add(sql);
                    }
                });
    }

    @AfterEach
    void close() {
        database.close();
        server.close();
    }

    private List<String> cachedNames() {
        try (NodeSession session = database.session("reader")) {
            return session.relations().list(SHOP).stream()
                    .map(relation -> relation.name().identifier())
                    .toList();
        }
    }

    private Object countItems() {
        try (NodeSession session = database.session("reader")) {
            return session.query("select count(*) from shop.items", false).scalar();
        }
    }

    @ParameterizedTest
    @EnumSource
    void onlyAutoBeginOpensATransactionAndClosingRollsItBack(Engine engine) {
        open(engine);
        try (NodeSession session = database.session("node")) {
            session.execute("insert into shop.items values (1)", false);
            session.execute("insert into shop.items values (2)", true);
            session.execute("insert into shop.items values (3)", false);
        }
        assertThat(countItems()).isEqualTo(1L);
    }

    @ParameterizedTest
    @EnumSource
    void aTemplateMayCommitAndBeginByItself(Engine engine) {
        open(engine);
        try (NodeSession session = database.session("node")) {
            session.execute("insert into shop.items values (1); commit;", true);
            session.commit();
            session.execute("begin; insert into shop.items values (2)", false);
        }
        assertThat(countItems()).isEqualTo(1L);
    }

    @ParameterizedTest
    @CsvSource({"DUCKDB,0", "POSTGRES,1"})
    void anOperationKeepsUncommittedWritesWhereDbtDoes(Engine engine, long kept) {
        open(engine);
        try (NodeSession session = database.session("operation")) {
            session.clearTransaction();
            session.execute("insert into shop.items values (1)", true);
        }
        assertThat(countItems()).isEqualTo(kept);
    }

    @ParameterizedTest
    @EnumSource
    void oneNodesTemporaryTablesDoNotReachTheNext(Engine engine) {
        open(engine);
        for (int node = 0; node < 2; node++) {
            try (NodeSession session = database.session("node")) {
                assertThat(session.query(
                                        "create temporary table scratch as select 1 as n; select n from scratch", false)
                                .scalar())
                        .isEqualTo(1L);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void theCatalogIsReadOnce(Engine engine) {
        open(engine);
        database.readRelations(List.of(SHOP, SchemaName.of(null, "absent")));
        try (NodeSession session = database.session("node")) {
            assertThat(session.relations().get(ITEMS.name()))
                    .map(Relation::kind)
                    .contains(RelationKind.TABLE);
            assertThat(session.relations().list(SchemaName.of(null, "absent"))).isEmpty();
        }
        assertThat(statements).hasSize(1);
    }

    @ParameterizedTest
    @EnumSource
    void theCacheChangesAtACommitAndNotAtARollback(Engine engine) {
        open(engine);
        try (NodeSession session = database.session("node")) {
            session.rename(ITEMS, SHOP.relation("lost"));
            assertThat(session.relations().get(ITEMS.name())).isEmpty();
            assertThat(cachedNames()).containsExactlyInAnyOrder("items", "seen");
            failure(() -> session.execute("select 1 from nowhere", true), WarehouseErrorCode.DATABASE_ERROR);

            session.rename(ITEMS, SHOP.relation("kept"));
            session.commit();
        }
        assertThat(cachedNames()).containsExactlyInAnyOrder("kept", "seen");
    }

    @ParameterizedTest
    @EnumSource
    void theCacheMatchesTheDatabaseAfterADrop(Engine engine) {
        open(engine);
        database.readRelations(List.of(SHOP));
        try (NodeSession session = database.session("node")) {
            session.execute("create view shop.newer as select * from shop.seen", false);
            session.relations().noteCreated(new Relation(SHOP.relation("newer"), RelationKind.VIEW));

            session.drop(ITEMS);

            assertThat(cachedNames())
                    .containsExactlyInAnyOrderElementsOf(session.raw().catalog().relations(List.of(SHOP)).stream()
                            .map(relation -> relation.name().identifier())
                            .toList());
        }
    }

    @ParameterizedTest
    @EnumSource
    void aDropThatFailsLeavesTheCacheAlone(Engine engine) {
        open(engine);
        try (NodeSession session = database.session("node")) {
            failure(
                    () -> session.drop(new Relation(ITEMS.name(), RelationKind.VIEW)),
                    WarehouseErrorCode.DATABASE_ERROR);
        }
        assertThat(cachedNames()).containsExactlyInAnyOrder("items", "seen");
    }

    @ParameterizedTest
    @EnumSource
    void sessionsOnManyThreadsShareOneCache(Engine engine) {
        open(engine);
        List<CompletableFuture<Void>> nodes = IntStream.range(0, 8)
                .mapToObj(n -> CompletableFuture.runAsync(
                        () -> {
                            try (NodeSession session = database.session("node")) {
                                session.relations().get(ITEMS.name());
                                session.execute("create table shop.t" + n + " (id integer)", true);
                                session.relations()
                                        .noteCreated(new Relation(SHOP.relation("t" + n), RelationKind.TABLE));
                                session.commit();
                            }
                        },
                        task -> new Thread(task).start()))
                .toList();
        nodes.forEach(CompletableFuture::join);

        assertThat(cachedNames()).hasSize(10);
    }

    @ParameterizedTest
    @EnumSource
    void listsEachMissingSchemaOnce(Engine engine) {
        open(engine);
        SchemaName absent = SchemaName.of(null, "absent");

        assertThat(database.missingSchemas(List.of(SHOP, absent, absent))).containsExactly(absent);
    }

    @ParameterizedTest
    @EnumSource
    void cancellingRollsBackAndRefusesStatementsUntilResumed(Engine engine) {
        open(engine);
        try (NodeSession session = database.session("node")) {
            session.execute("insert into shop.items values (1)", true);
            database.cancelAll();
            failure(session::commit, StandardErrorCode.CANCELLED);
        }
        database.resume();
        assertThat(countItems()).isEqualTo(0L);
    }

    @ParameterizedTest
    @EnumSource
    void aQueryCommentCannotBreakOutOfItsComment(Engine engine) {
        open(engine);
        try (NodeSession session = database.session("node")) {
            for (boolean append : List.of(true, false)) {
                session.setQueryComment(new QueryComment("node */ a /* b /*/\nc /", append));
                assertThat(session.query("select 1 -- one;", false).scalar()).isEqualTo(1L);
            }
        }
        assertThat(statements).allMatch(sql -> sql.contains("/* node"));
    }

    @ParameterizedTest
    @EnumSource
    void responsesReadAsEachAdaptersDo(Engine engine) {
        open(engine);
        try (NodeSession session = database.session("node")) {
            assertThat(session.execute("insert into shop.items values (1)", false)
                            .toMap())
                    .isEqualTo(
                            engine == Engine.DUCKDB
                                    ? Map.of("_message", "OK")
                                    : Map.of("_message", "INSERT 0 1", "code", "INSERT", "rows_affected", 1L));
        }
    }
}
