package dev.varve.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.testing.Spark;
import dev.varve.testing.TestWarehouse;
import dev.varve.warehouse.BaseWarehouseTest;
import dev.varve.warehouse.Catalog;
import dev.varve.warehouse.QueryResult;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.RelationKind;
import dev.varve.warehouse.SchemaName;
import dev.varve.warehouse.Session;
import dev.varve.warehouse.WarehouseErrorCode;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class SparkWarehouseTest extends BaseWarehouseTest {
    @Override
    protected TestWarehouse engine() {
        return Spark.ICEBERG;
    }

    @Override
    protected String itemColumns() {
        return "id integer, label string";
    }

    @Override
    protected String endlessQuery() {
        return "select sum(hash(id)) from range(1000000000000)";
    }

    @Override
    protected Map<String, List<String>> sampleTypes() {
        Map<String, List<String>> samples = new LinkedHashMap<>();
        samples.put("short", List.of("-32768"));
        samples.put("INT", List.of("2147483647"));
        samples.put("long", List.of("9223372036854775807"));
        samples.put("numeric", List.of("9999999999"));
        samples.put("dec(8,5)", List.of("-999.99999"));
        samples.put("float", List.of("0.1"));
        samples.put("double", List.of("1e308"));
        samples.put("string", List.of("a text "));
        samples.put("date", List.of("9999-12-31"));
        samples.put("timestamp_ntz", List.of("9999-12-31 23:59:59.999999"));
        samples.put("timestamp", List.of("2024-01-01 00:00:00+05:00"));
        samples.put("array<struct<sku:string,`Unit price`:decimal(9,2)>>", List.of());
        samples.put("map<string,array<int>>", List.of());
        return samples;
    }

    @Test
    void refusesWhatSparkLacksByName() {
        Map<ThrowingCallable, String> refusals = Map.of(
                session::begin,
                "transactions",
                () -> session.execute("insert into shop.items values (1, 'a'); commit"),
                "'commit'",
                () -> session.lock(ITEMS),
                "locks",
                session::constraints,
                "constraints",
                () -> session.loadFile(ITEMS, folder, ","),
                "local file");
        refusals.forEach((action, name) -> assertThat(
                        failure(action, StandardErrorCode.NOT_SUPPORTED).message())
                .contains("Spark", name));
        assertThat(countItems()).isEqualTo(0L);
    }

    @Test
    void refusesOtherWaysOfConnectingByName() {
        for (Map<String, String> way : List.of(
                Map.of("method", "odbc"),
                Map.of("method", "http"),
                Map.of("method", "session"),
                Map.of("auth", "KERBEROS"))) {
            assertThat(failure(() -> provider.open(settings(way), folder), StandardErrorCode.NOT_SUPPORTED)
                            .message())
                    .contains(way.values());
        }
    }

    @Test
    void aScriptIsCutOnlyBetweenItsStatements() {
        QueryResult result = session.query("""
                insert into shop.items values (1, 'a; \\'b'); -- it's a comment;
                /* and /* another; */ one; */ select label, r'\\' as `odd;` from shop.items;
                """);
        assertThat(result.columnNames()).containsExactly("label", "odd;");
        assertThat(result.rows()).containsExactly(List.of("a; 'b", "\\"));
    }

    @Test
    void aFailureInATaskIsCutDownToItsCause() {
        String late = "select case when id < 40000 then id else raise_error('too many') end from range(50000)";
        assertThat(failure(() -> session.read(late, row -> {}), WarehouseErrorCode.DATABASE_ERROR)
                        .message())
                .contains("too many")
                .doesNotContain("org.apache", "Job aborted")
                .hasLineCount(1);
    }

    @Test
    void theCatalogTellsTablesFromViewsAndFollowsCommits() {
        session.execute(
                "create view shop.labels as select label from shop.items; create temporary view scratch as select 1");
        Catalog catalog = session.catalog();
        assertThat(catalog.relations(List.of(SchemaName.of(null, "shop"), SchemaName.of(null, "absent"))))
                .extracting(relation -> relation.name().identifier(), Relation::kind)
                .containsExactly(tuple("items", RelationKind.TABLE), tuple("labels", RelationKind.VIEW));
        assertThat(catalog.columns(ITEMS.withIdentifier("absent"))).isEmpty();
        assertThat(catalog.version(ITEMS.withIdentifier("labels"))).isEmpty();
        for (int commit = 0; commit < 2; commit++) {
            Optional<String> before = catalog.version(ITEMS);
            session.execute("insert into shop.items values (1, 'a')");
            assertThat(catalog.version(ITEMS)).isNotEqualTo(before);
            assertThat(catalog.previousVersion(ITEMS)).isEqualTo(before);
        }
    }

    /** The server itself has no certificate, so a listener that has one stands in front of it. */
    @Test
    void tlsVerifiesTheServersCertificateAndName() throws Exception {
        try (TlsFront front = new TlsFront(folder, ((Long) database.settings().get("port")).intValue())) {
            Map<String, Object> tls = new HashMap<>(Map.of(
                    "port", front.port(), "use_ssl", true, "auth", "LDAP", "user", "analyst", "password", "hush-hush"));
            assertThat(failure(
                                    () -> provider.open(settings(tls), folder).connect(),
                                    WarehouseErrorCode.CONNECTION_FAILED)
                            .message())
                    .contains("not trusted");
            tls.put("sslrootcert", front.certificate().toString());
            try (Session secured = provider.open(settings(tls), folder).connect()) {
                assertThat(secured.query("select count(*) from shop.items").scalar())
                        .isEqualTo(0L);
            }
            tls.put("host", "localhost");
            assertThat(failure(
                                    () -> provider.open(settings(tls), folder).connect(),
                                    WarehouseErrorCode.CONNECTION_FAILED)
                            .message())
                    .contains("not trusted", "localhost");
        }
    }
}
