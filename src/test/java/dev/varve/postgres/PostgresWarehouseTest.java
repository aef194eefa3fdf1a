package dev.varve.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;

import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.testing.Engine;
import dev.varve.warehouse.BaseTransactionalWarehouseTest;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.RelationKind;
import dev.varve.warehouse.Session;
import dev.varve.warehouse.StatementStatus;
import dev.varve.warehouse.TargetDescription;
import dev.varve.warehouse.WarehouseErrorCode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PostgresWarehouseTest extends BaseTransactionalWarehouseTest {
    @Override
    protected Engine engine() {
        return Engine.POSTGRES;
    }

    @Override
    protected String endlessQuery() {
        return "select pg_sleep(600)";
    }

    private Session connect(Map<String, ?> overrides) {
        return provider.open(settings(overrides), folder).connect();
    }

    @Test
    void reportsCommandTags() {
        assertThat(session.execute("insert into shop.items values (1), (2)"))
                .isEqualTo(new StatementStatus("INSERT 0 2", 2));
        assertThat(session.execute("select 1; create view shop.v as select 1"))
                .isEqualTo(new StatementStatus("CREATE VIEW", -1));
        assertThat(session.execute("create table shop.copy as table shop.items"))
                .isEqualTo(new StatementStatus("SELECT 2", 2));
    }

    @Test
    void aQuestionMarkIsAnOperator() {
        assertThat(session.query("select '{\"a\": 1}'::jsonb ? 'a'").scalar()).isEqualTo(true);
    }

    @Test
    void knowsMaterializedViewsAndWhatACascadeDrops() {
        session.execute(
                "create materialized view shop.near as table shop.items; create view public.far as table shop.near; create view shop.apart as select 1");

        assertThat(session.catalog().dependents(ITEMS))
                .extracting(relation -> relation.name().identifier(), Relation::kind)
                .containsExactlyInAnyOrder(
                        tuple("near", RelationKind.MATERIALIZED_VIEW), tuple("far", RelationKind.VIEW));
        assertThat(session.catalog().dependents(ITEMS.withIdentifier("absent"))).isEmpty();
        assertThat(session.catalog().standardColumns(ITEMS.withIdentifier("near")))
                .hasSize(2);
    }

    @Test
    void longNamesAreRefusedOrKeptApart() {
        Dialect dialect = session.dialect();
        String base = "é".repeat(31);

        failure(() -> dialect.checkLength(base + "ab"), WarehouseErrorCode.IDENTIFIER_TOO_LONG);
        String first = dialect.suffixed(base + "a", "__tmp");
        dialect.checkLength(first);
        assertThat(first).endsWith("__tmp").isNotEqualTo(dialect.suffixed(base + "b", "__tmp"));
    }

    @Test
    void whatItLacksIsRefusedByName() {
        failure(() -> session.catalog().schemas("elsewhere"), StandardErrorCode.NOT_SUPPORTED);
        failure(() -> session.loadFile(ITEMS, folder, ","), StandardErrorCode.NOT_SUPPORTED);
        failure(() -> connect(Map.of("host", folder.toString())), StandardErrorCode.NOT_SUPPORTED);
    }

    @Test
    void aResetKeepsTheProfilesSettingsAndNothingElse() {
        session.execute("alter database " + settings(Map.of()).get("dbname") + " set timezone = 'Asia/Tokyo'");
        try (Session configured = connect(Map.of(
                "role",
                "pg_monitor",
                "search_path",
                "shop, public",
                "application_name",
                "nightly",
                "keepalives_idle",
                "30"))) {
            configured.execute(
                    "create temporary table scratch (n int); set role postgres; set search_path = public; set time zone 'UTC'; set application_name = other");

            assertThat(configured.reset()).isTrue();

            assertThat(configured
                            .query(
                                    "select current_user, current_setting('search_path'), current_setting('application_name'), current_setting('TimeZone'), to_regclass('scratch')")
                            .rows()
                            .get(0))
                    .containsExactly("pg_monitor", "shop, public", "nightly", "Asia/Tokyo", null);
        }
    }

    @Test
    void aWrongPasswordIsSaidPlainly() {
        session.execute(
                "do $$ begin create role varve_password_user; exception when duplicate_object then null; end $$; alter role varve_password_user login password 'right'");

        connect(Map.of("user", "varve_password_user", "password", "right")).close();
        assertThat(failure(
                                () -> connect(Map.of("user", "varve_password_user", "password", "mistaken")),
                                WarehouseErrorCode.AUTHENTICATION_FAILED)
                        .render())
                .contains("password authentication failed")
                .doesNotContain("mistaken");
        failure(() -> connect(Map.of("user", "varve_password_user")), WarehouseErrorCode.AUTHENTICATION_FAILED);
    }

    @Test
    void aServerThatIsSilentOrGoneIsSaidPlainly() throws IOException {
        Map<String, ?> target;
        try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            target = Map.of(
                    "port", (long) silent.getLocalPort(), "connect_timeout", 1L, "retries", 0L, "sslmode", "disable");
            assertThat(failure(() -> connect(target), WarehouseErrorCode.CONNECTION_FAILED)
                            .message())
                    .contains("did not answer in time");
        }
        assertThat(failure(() -> connect(target), WarehouseErrorCode.CONNECTION_FAILED)
                        .message())
                .contains("127.0.0.1:" + target.get("port"), "refused");
    }

    @Test
    void otherFaultsOfTheTargetNameTheirKey() {
        assertThat(failure(() -> connect(Map.of("dbname", "no such/db")), WarehouseErrorCode.CONNECTION_FAILED)
                        .render())
                .contains("no such/db", "'dbname'");
        assertThat(failure(() -> connect(Map.of("sslmode", "require")), WarehouseErrorCode.CONNECTION_FAILED)
                        .message())
                .contains("SSL");
        assertThat(failure(() -> connect(Map.of("sslmode", "sure")), WarehouseErrorCode.INVALID_TARGET)
                        .message())
                .contains("'sslmode'");
        assertThat(failure(() -> connect(Map.of("port", "many")), WarehouseErrorCode.INVALID_TARGET)
                        .message())
                .contains("'port'");
        assertThat(failure(() -> connect(Map.of("role", "nobody")), WarehouseErrorCode.DATABASE_ERROR)
                        .hint())
                .contains("'role'");
    }

    @Test
    void takesTheAliasesAndShowsNoPassword() {
        TargetDescription target = provider.describe(
                Map.of("host", "h", "user", "u", "pass", "hidden", "database", "d", "schema", "s", "port", "6543"));

        assertThat(target.fields())
                .contains(entry("dbname", "d"), entry("database", "d"), entry("port", 6543L))
                .doesNotContainValue("hidden");
        assertThat(target.secrets()).containsExactly("hidden");
    }

    @Test
    void aLostConnectionIsToldApart() {
        session.begin();
        database.execute("select pg_terminate_backend("
                + session.query("select pg_backend_pid()").scalar() + ", 60000)");

        failure(session::commit, WarehouseErrorCode.CONNECTION_LOST);

        assertThat(session.reset()).isFalse();
    }
}
