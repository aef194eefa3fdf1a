package dev.varve.engine.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.format.Json;
import dev.varve.format.Plain;
import dev.varve.testing.CommandResult;
import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import dev.varve.testing.TestRepository;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContractDiffTest {
    private static final String ORDERS = """
            models:
              - name: orders
                config: {materialized: table, access: public, contract: {enforced: true}}
                columns:
                  - {name: id, data_type: int, constraints: [{type: primary_key}]}
                  - {name: code, data_type: varchar(10), constraints: [{type: not_null}]}
                  - {name: total, data_type: "numeric(8,2)", constraints: [{type: check, expression: total >= 0}]}
                versions: [{v: 1}]
            """;

    @TempDir
    Path folder;

    private TestProject project;
    private TestRepository repository;

    @BeforeEach
    void commitAFirstRelease() {
        project = new TestProject(Engine.DUCKDB, folder.resolve("in a/subfolder"))
                .write("models/orders.yml", ORDERS)
                .write("models/orders_v1.sql", "select 1")
                .write("models/revenue.sql", "select * from {{ ref('orders') }}")
                .write("models/audit.sql", "select * from {{ ref('orders', v=1) }}")
                .write(
                        "models/board.yml",
                        "exposures: [{name: board, type: dashboard, owner: {name: Finance}, depends_on: [ref('revenue')]}]");
        repository = new TestRepository(folder).commit();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', nullValues = "nothing", textBlock = """
            data_type: int,     | data_type: INTEGER,       | nothing
            total >= 0          | TOTAL>=0                  | nothing
            varchar(10)         | character varying(10)     | nothing
            varchar(10)         | varchar(11)               | compatible column_widened
            varchar(10)         | string                    | compatible column_widened
            numeric(8,2)        | decimal(10,3)             | compatible column_widened
            varchar(10)         | varchar(9)                | breaking column_retyped
            numeric(8,2)        | numeric(8,3)              | breaking column_retyped
            data_type: int,     | data_type: smallint,      | breaking column_retyped
            data_type: int,     | data_type: bigint,        | breaking column_retyped
            total >= 0          | total > 0                 | breaking constraint_changed
            '[{type: not_null}]'| '[]'                      | breaking constraint_removed
            'enforced: true'    | 'enforced: false'         | breaking contract_dropped
            access: public      | access: protected         | breaking access_narrowed
            """)
    void judgesEachEdit(String from, String to, String expected) {
        project.write("models/orders.yml", ORDERS.replace(from, to));

        assertThat(verdicts(expected != null && expected.startsWith("breaking") ? 1 : 0))
                .isEqualTo(expected == null ? List.of() : List.of(expected));
    }

    @Test
    void aConstraintMayMoveToTheModel() {
        project.write(
                "models/orders.yml",
                ORDERS.replace(", constraints: [{type: primary_key}]", "")
                        + "    constraints: [{type: primary_key, name: orders_key, columns: [ID]}]\n");

        assertThat(verdicts(0)).isEmpty();
    }

    @Test
    void namesWhatIsDownstreamAndTheFixAndTouchesNothing() {
        project.write("models/orders.yml", ORDERS.replace("name: code", "name: label"));
        String status = repository.git("status", "--porcelain", "--ignored");

        project.run("contract diff --against HEAD")
                .exits(1)
                .says("BREAKING orders.v1 (models/orders.yml)", "The column code was removed", "new version")
                .says("model.app.audit, model.app.revenue, exposure.app.board")
                .says("1 breaking, 0 accepted, 2 compatible");
        assertThat(repository.git("status", "--porcelain", "--ignored")).isEqualTo(status);
    }

    @Test
    void markdownKeepsUsersTextAsText() {
        project.write("models/orders.yml", ORDERS.replace("total >= 0", "\"code || '<b>' <> ''\""));

        assertThat(project.run("contract diff --against HEAD --output markdown")
                        .exits(1)
                        .lines())
                .contains("| Verdict | Model | Change | Downstream | Fix or reason |")
                .anySatisfy(line -> assertThat(line)
                        .startsWith("| **breaking** | orders.v1 |")
                        .contains("code \\|\\| '\\<b\\>'"));
    }

    @Test
    void addingAVersionMovesAnImplicitLatest() {
        project.write("models/orders_v2.sql", "select 1")
                .write(
                        "models/orders.yml",
                        ORDERS.replace("{v: 1}", "{v: 1}, {v: 2, columns: [{include: all, exclude: [code]}]}"));

        Map<String, Object> move = findings(1).get(0);
        assertThat(move).containsEntry("change", "latest_version_moved");
        assertThat(Plain.strings(move.get("downstream"))).containsExactly("model.app.revenue", "exposure.app.board");

        project.write("models/orders.yml", ORDERS.replace("{v: 1}", "{v: 1}, {v: 2}"));
        assertThat(verdicts(0)).containsExactly("compatible latest_version_moved", "compatible version_added");
    }

    @Test
    void aVersionMayGoOnlyAfterItsDeprecationDate() {
        String versions = "{v: 1}, {v: 2, deprecation_date: 2020-01-01}, {v: 3, deprecation_date: 2999-01-01}";
        project.write("models/orders.yml", ORDERS.replace("{v: 1}", versions) + "    latest_version: 1\n")
                .write("models/orders_v2.sql", "select 1")
                .write("models/orders_v3.sql", "select 1");
        repository.commit();
        project.write("models/orders.yml", ORDERS)
                .delete("models/orders_v2.sql")
                .delete("models/orders_v3.sql");

        project.run("contract diff --against HEAD")
                .exits(1)
                .says("BREAKING orders.v3", "before its deprecation date, 2999-01-01", "COMPATIBLE orders.v2");
    }

    @Test
    void anAcceptedBreakNeedsAReasonAndCoversOnlyWhatItNames() {
        String narrowed = ORDERS.replace("varchar(10)", "varchar(5)");
        project.write("models/orders.yml", accepting(narrowed, "{column: code, reason: No code is longer.}"));
        assertThat(findings(0).get(0))
                .containsEntry("verdict", "accepted")
                .containsEntry("reason", "No code is longer.");

        project.write("models/orders.yml", accepting(narrowed, "{column: total, reason: Another matter.}"));
        assertThat(verdicts(1)).containsExactly("breaking column_retyped");

        project.write("models/orders.yml", accepting(narrowed, "{column: code}"));
        project.run("contract diff --against HEAD")
                .exits(2)
                .says("INVALID_ACCEPTED_BREAK", "orders.v1", "models/orders.yml", "no reason");

        project.write("models/orders.yml", accepting(narrowed, "{change: column_retypd, reason: Agreed.}"));
        project.run("contract diff --against HEAD").exits(2).says("Did you mean 'column_retyped'?");
    }

    @Test
    void aBareReasonCountsOnlyInTheReleaseThatAddsIt() {
        project.write("models/orders.yml", accepting(ORDERS.replace("varchar(10)", "varchar(5)"), "{reason: Agreed.}"));
        assertThat(verdicts(0)).containsExactly("accepted column_retyped");

        repository.commit();
        project.write("models/orders.yml", accepting(ORDERS.replace("varchar(10)", "varchar(2)"), "{reason: Agreed.}"));
        assertThat(verdicts(1)).containsExactly("breaking column_retyped");
    }

    @Test
    void anAcceptedBreakPassesTheStateCheckToo() {
        project.run("parse").succeeds();
        String narrowed = ORDERS.replace("varchar(10)", "varchar(5)");
        project.copy("target", "state").write("models/orders.yml", narrowed);
        project.run("ls -s state:modified --state state").exits(2).says("CONTRACT_BREAKING_CHANGE", "code");
        project.run("contract diff --state state").exits(1).says("narrowed from varchar(10) to varchar(5)");

        project.write("models/orders.yml", accepting(narrowed, "{column: code, reason: No code is longer.}"));
        project.run("ls -s state:modified --state state").succeeds();
    }

    @Test
    void needsNoDatabaseOfAnyType() {
        project.write("profiles.yml", "app: {target: t, outputs: {t: {type: snowflake, database: d, schema: s}}}")
                .write("models/orders.yml", ORDERS.replace("numeric(8,2)", "number(6,2)"));

        project.run("contract diff --against HEAD").exits(1).says("narrowed from numeric(8,2) to number(6,2)");
    }

    @Test
    void seesALocalPackageAsItWas() {
        String kit =
                "models: [{name: parts, config: {contract: {enforced: true}}, columns: [{name: id, data_type: int}]}]";
        project.write("packages.yml", "packages: [{local: ../kit}]")
                .write(".gitignore", "dbt_packages\nlogs\n")
                .write("../kit/dbt_project.yml", "name: kit")
                .write("../kit/models/parts.sql", "select 1 as id")
                .write("../kit/models/parts.yml", kit)
                .run("deps")
                .succeeds();
        repository.commit();
        project.write("../kit/models/parts.yml", kit.replace("int", "date"));

        project.run("contract diff --against HEAD").exits(1).says("BREAKING parts", "from int to date");
    }

    @Test
    void seesWhatLiesBesideTheProject() {
        project.run("parse").succeeds();
        TestProject reader = project.in("../reader")
                .write("profiles.yml", project.read("profiles.yml"))
                .write("dbt_project.yml", """
                        name: reader
                        profile: app
                        model-paths: [models, ../common]
                        vars: {varve__projects: {app: ../subfolder/target/manifest.json}}
                        """)
                .write("dependencies.yml", "projects: [{name: app}]")
                .write("../common/parts.sql", "{{ config(access='public') }} select * from {{ ref('app', 'orders') }}");
        project.write(".gitignore", "target\n");
        repository.commit();
        reader.run("contract diff --against HEAD").succeeds().says("No contract has changed");

        reader.delete("../common/parts.sql").delete("dependencies.yml");
        reader.run("contract diff --against HEAD").exits(1).says("BREAKING parts");
    }

    @Test
    void quotesMakeLetterCaseCountWhereTheWarehouseDoes() {
        project.write("models/orders.yml", ORDERS.replace("name: code", "name: Code, quote: true"));
        assertThat(verdicts(0)).isEmpty();

        project.write("profiles.yml", "app: {target: t, outputs: {t: {type: redshift, database: d, schema: s}}}");
        project.run("contract diff --against HEAD").exits(1).says("code was renamed to Code");
    }

    @Test
    void badInputIsNamed() {
        project.run("contract diff").exits(2).says("--against", "--state");
        project.run("contract diff --against no-such-branch").exits(2).says("NO_EARLIER_RELEASE", "no-such-branch");
        project.run("contract diff --against=--output=x").exits(2).says("NO_EARLIER_RELEASE");
        project.run("contract diff --state nowhere").exits(2).says("manifest.json", "nowhere");

        project.write("models/orders.yml", ORDERS.replace("varchar(10)", "varchar(10"));
        project.run("contract diff --against HEAD").exits(2).says("orders.v1", "column code", "models/orders.yml");

        project.write("models/orders.yml", "models: [");
        repository.commit();
        project.write("models/orders.yml", ORDERS);
        project.run("contract diff --against HEAD").exits(2).says("as it was at 'HEAD'", "models/orders.yml");
    }

    private static String accepting(String properties, String entry) {
        return properties.replace(
                "access: public", "access: public, meta: {varve: {accepted_breaks: [" + entry + "]}}");
    }

    private List<String> verdicts(int status) {
        return findings(status).stream()
                .map(finding -> finding.get("verdict") + " " + finding.get("change"))
                .toList();
    }

    private List<Map<String, Object>> findings(int status) {
        CommandResult result =
                project.run("contract diff --against HEAD --output json").exits(status);
        return Plain.list(Plain.map(Json.parse("output", result.out())).get("findings")).stream()
                .map(Plain::map)
                .toList();
    }
}
