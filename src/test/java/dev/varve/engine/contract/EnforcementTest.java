package dev.varve.engine.contract;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** What the conformance cases leave out. */
@ParameterizedClass
@EnumSource(Engine.class)
class EnforcementTest {
    private static final String CHAIN = """
            models:
              - name: hives
                columns: [{name: id, data_type: integer, constraints: [{type: primary_key}]}]
              - name: frames
                description: Kept through a copy.
                config: {persist_docs: {relation: true}, indexes: [{columns: [hive_id]}]}
                columns:
                  - {name: id, data_type: integer, constraints: [{type: unique}, {type: check, expression: id > 0}]}
                  - {name: hive_id, data_type: integer, constraints: [{type: foreign_key, to: ref('hives'), to_columns: [id]}]}
              - name: cells
                columns: &frame [{name: frame_id, data_type: integer, constraints: [{type: foreign_key, to: ref('frames'), to_columns: [id]}]}]
              - {name: caps, columns: *frame}
            """;

    @Parameter
    Engine engine;

    private TestProject project;

    @BeforeEach
    void open(@TempDir Path folder) {
        project = new TestProject(engine, folder)
                .write(
                        "dbt_project.yml",
                        "name: app\nprofile: app\nmodels: {app: {+materialized: table, +contract: {enforced: true}}}");
    }

    @AfterEach
    void close() {
        project.close();
    }

    @Test
    void aMismatchPrintsATable() {
        project.write("models/trees.sql", "select cast('1' as text) as id, 2 as stray")
                .write(
                        "models/trees.yml",
                        "models: [{name: trees, columns: [{name: id, data_type: int}, {name: girth, data_type: int}]}]");

        assertThat(project.run("run")
                        .exits(1)
                        .says("CONTRACT_MISMATCH", "models/trees.yml:1")
                        .out()
                        .replaceAll(" +", " "))
                .contains(
                        "| column | declared type | actual type | reason |",
                        "| girth | int | | declared, but missing |")
                .containsPattern("\\| id \\| int \\| (text|VARCHAR) \\| the types differ \\|")
                .containsIgnoringCase("| stray | | integer | not in the contract |");
    }

    @Test
    void badDeclarationsNameTheModelAndTheFile() {
        project.write("models/trees.sql", "select 1 as id, 2 as age");
        String id = "{name: id, data_type: int}";
        refuses(
                "columns: [" + id + ", {name: age, data_type: wholenumber}]",
                "CONTRACT_INVALID_TYPE",
                "column age",
                "wholenumber");
        String columns = "columns: [" + id + ", {name: age, data_type: int}], ";
        refuses(
                columns + "constraints: [{type: unique, columns: [agee]}]",
                "CONTRACT_INVALID_CONSTRAINT",
                "Did you mean 'age'?");
        refuses("columns: [" + id + ", {name: age, data_type: 'varchar(abc)'}]", "column age");
        refuses("columns: [" + id + ", {name: age, data_type: numeric(4,2)}]", "column age", "in quotes");
        refuses(
                columns + "constraints: [{type: unique, columns: [id]}, {type: check, expression: agee > 0}]",
                "CONTRACT_INVALID_CONSTRAINT",
                "'check (agee > 0)' of trees cannot be applied");
        refuses(columns + "constraints: [{type: foreign_key, columns: [id], expression: woods (id)}]", "woods");
        refuses(columns + "constraints: [{type: check, expression: age > 2}]", "CONSTRAINT_VIOLATED");
        refuses(columns + "constraints: [{type: check}]", "has no expression");
        refuses(columns + "constraints: [{type: primary_key}]", "names no columns");
        refuses(columns + "constraints: [{type: foreign_key, columns: [id]}]", "names no parent");
        refuses(columns + "config: {meta: {varve: {contract: some}}}", "CONTRACT_INVALID_SETTING", "subset");
    }

    private void refuses(String properties, String... words) {
        project.write("models/trees.yml", "models: [{name: trees, " + properties + "}]");
        project.run("run")
                .exits(1)
                .says("trees", "models/trees.yml")
                .says(words)
                .neverSays("called from");
    }

    @Test
    void slipsThatNeedNoDatabaseStopTheParse() {
        project.write("models/trees.sql", "select 1 as id");
        String model = "models:\n- name: trees\n  columns:\n  - {name: id, data_type: int, constraints: [%s]}\n";
        project.write("models/trees.yml", model.formatted("{type: foreign_key, to: ref('woods')}"));
        project.run("parse").exits(2).says("REFERENCE_NOT_FOUND", "models/trees.yml:4");
        project.write("models/trees.yml", model.formatted("") + "  config: {meta: {varve: {contracts: subset}}}");
        project.run("parse").exits(2).says("Did you mean 'contract'?", "models/trees.yml:5");
    }

    @Test
    void anIncrementalParentMayWriteTheRowsThatAKeyRefersTo() {
        project.write("models/schema.yml", CHAIN)
                .write("models/hives.sql", """
                        {{ config(materialized='incremental', unique_key='id', on_schema_change='fail') }}
                        select 1 as id""")
                .write("models/frames.sql", """
                        {{ config(materialized='incremental', unique_key='id', on_schema_change='fail', incremental_strategy=var('by')) }}
                        select 7 as id, id as hive_id from {{ ref('hives') }}""")
                .write("models/cells.sql", "select id as frame_id from {{ ref('frames') }}")
                .write("models/caps.sql", "select id as frame_id from {{ ref('frames') }}");
        for (String strategy : List.of("append", "delete+insert", "merge")) {
            project.run("run --vars '{by: " + strategy + "}'").succeeds();
        }

        assertThat(project.query("select * from analytics.frames")).containsExactly(row(7, 1));
        project.run("contract check --vars '{by: merge}'").succeeds();
    }

    @Test
    void aTableThatTheProjectNoLongerBuildsCannotHoldItsParentBack() {
        project.write("models/schema.yml", CHAIN)
                .write("models/hives.sql", "select {{ var('hive', 1) }} as id")
                .write("models/frames.sql", "select 7 as id, id as hive_id from {{ ref('hives') }}");
        project.run("run").succeeds();
        project.delete("models/frames.sql").run("run").succeeds().neverSays("was dropped");

        project.run("run --vars '{hive: 2}'").succeeds().says("frames to hives no longer holds and was dropped");
        assertThat(project.query("select hive_id from analytics.frames")).containsExactly(row(1));
    }

    @Test
    void aChainOfKeysSurvivesEveryKindOfRebuild() {
        project.write("models/schema.yml", CHAIN)
                .write("models/hives.sql", "select {{ var('hive', 1) }} as id")
                .write("models/frames.sql", "select 7 as id, id as hive_id from {{ ref('hives') }}")
                .write("models/cells.sql", "select id as frame_id from {{ ref('frames') }}")
                .write("models/caps.sql", "select id as frame_id from {{ ref('frames') }}");
        project.run("run").succeeds();
        project.run("run --vars '{hive: 2}'").succeeds();
        project.run("run -s frames").succeeds();
        project.run("run -s hives --vars '{hive: 2}'").succeeds();
        project.run("run -s hives --vars '{hive: 3}'")
                .exits(1)
                .says("CONTRACT_VIOLATED", "frames", "hive_id", "1 of its rows");

        assertThat(
                        project.query(
                                "select h.id, f.hive_id, c.frame_id from analytics.hives h, analytics.frames f, analytics.cells c"))
                .containsExactly(row(2, 2, 7));
        assertThat(project.query(
                        "select count(*) from pg_catalog.pg_description where description = 'Kept through a copy.'"))
                .containsExactly(row(1));
        assertThatThrownBy(() -> project.sql("insert into analytics.frames values (8, 99)"))
                .rootCause()
                .hasMessageContaining("foreign key");
        assertThatThrownBy(() -> project.sql("insert into analytics.caps values (99)"))
                .rootCause()
                .hasMessageContaining("foreign key");
        project.run("contract check").succeeds().says("Contracts checked: 4");
    }

    @Test
    void anIncrementalTableGainsEachKindOfConstraintOnce() {
        String model =
                "models: [{name: visits, config: {materialized: incremental, on_schema_change: append_new_columns}, columns: [%s]}]";
        String constrained = model.formatted("""
                {name: id, data_type: integer, constraints: [{type: unique, name: one_id}, {type: check, expression: id < 9}]},
                {name: fee, data_type: 'numeric(6,2)'}""");
        project.write("models/visits.sql", "select 1 as id")
                .write("models/visits.yml", model.formatted("{name: id, data_type: integer}"));
        project.run("run").succeeds();
        project.write("models/visits.sql", "select {{ var('id') }} as id, cast(1.5 as numeric(6,2)) as fee")
                .write("models/visits.yml", constrained);
        project.run("contract check").exits(1).says("the table lacks", "unique", "check (id < 9)", "fee");

        project.run("run --vars '{id: 1}'").exits(1).says("CONTRACT_VIOLATED", "--full-refresh");
        project.run("run --vars '{id: 2}'").succeeds();
        project.run("run --vars '{id: 3}'").succeeds();
        project.run("run --vars '{id: 9}'").exits(1);

        assertThat(project.query("select id, fee from analytics.visits order by 1"))
                .containsExactly(row(1, null), row(2, 1.5), row(3, 1.5));
        assertThat(project.query(
                        "select count(*) from information_schema.table_constraints where table_name = 'visits'"))
                .containsExactly(row(2));
        project.run("contract check").succeeds();
    }

    @Test
    void aKeyMayReferToItsOwnTable() {
        project.write("models/staff.yml", """
                        models:
                          - name: staff
                            config: {materialized: incremental, unique_key: id, on_schema_change: fail}
                            columns:
                              - {name: id, data_type: int, constraints: [{type: primary_key}]}
                              - {name: boss, data_type: int, constraints: [{type: foreign_key, to: ref('staff'), to_columns: [id]}]}
                        """)
                .write("models/staff.sql", "select 2 as id, {{ var('boss', 1) }} as boss union all select 1, null");
        for (String command : List.of("run", "run", "run --full-refresh")) {
            project.run(command).succeeds();
            project.run(command + " --vars '{boss: 9}'").exits(1).says("CONTRACT_VIOLATED", "models/staff.yml:6");
        }

        assertThat(project.query("select * from analytics.staff order by id")).containsExactly(row(1, null), row(2, 1));
        project.run("contract check").succeeds();
    }

    @Test
    void aModelWithoutPropertiesIsToldWhatItsContractLacks() {
        project.write("models/bare.sql", "select 1 as id")
                .run("run")
                .exits(1)
                .says("CONTRACT_MISMATCH", "not in the contract");
    }

    @Test
    void aSubsetPromisesOnlyItsColumns() {
        project.write("models/wide.yml", """
                        models:
                          - name: wide
                            config: {meta: {varve: {contract: subset}}}
                            columns: [{name: id, data_type: integer, constraints: [{type: not_null}]}]
                        """)
                .write(
                        "models/wide.sql",
                        "select cast('x' as text) as \"Odd Name\", {{ var('id', 1) }} as id, 3 as other");
        project.run("run").succeeds();
        project.run("run --vars '{id: cast(null as integer)}'").exits(1);
        project.run("run --vars '{id: current_date}'").exits(1).says("the types differ");

        assertThat(project.query("select * from analytics.wide")).containsExactly(row("x", 1, 3));
        project.run("contract check").succeeds();
    }

    @Test
    void aSeedIsLoadedAsDeclaredAndHeldToIt() {
        project.write("seeds/towns.yml", """
                        seeds:
                          - name: towns
                            config: {contract: {enforced: true}}
                            constraints: [{type: check, expression: people < 1000}]
                            columns:
                              - {name: postcode, data_type: text, constraints: [{type: primary_key}]}
                              - {name: people, data_type: bigint, constraints: [{type: check, expression: people > 0}]}
                        """).write("seeds/towns.csv", "postcode,people\n00420,5\n");
        project.run("seed").succeeds();
        project.write("seeds/towns.csv", "postcode,people\n1,5\n1,6\n")
                .run("seed")
                .exits(1)
                .says("CONTRACT_VIOLATED", "primary key");
        project.write("seeds/towns.csv", "postcode,people\n1,0\n")
                .run("seed")
                .exits(1)
                .says("people > 0");
        project.write("seeds/towns.csv", "postcode,people\n1,1000\n")
                .run("seed")
                .exits(1)
                .says("people < 1000");
        project.write("seeds/towns.csv", "postcode,folk\n1,2\n")
                .run("seed --full-refresh")
                .exits(1)
                .says("CONTRACT_MISMATCH", "folk");

        assertThat(project.query("select * from analytics.towns")).containsExactly(row("00420", 5));
    }

    @Test
    void aSnapshotThatWouldBreakItsContractKeepsItsHistory() {
        project.sql("create schema raw; create table raw.permits as select 1 as id, 5 as fee")
                .write("snapshots/permits.yml", """
                        sources: [{name: raw, tables: [{name: permits}]}]
                        snapshots:
                          - name: permit_history
                            relation: source('raw', 'permits')
                            config: {unique_key: id, strategy: check, check_cols: all, contract: {enforced: true}, meta: {varve: {contract: subset}}}
                            columns: [{name: fee, data_type: integer, constraints: [{type: not_null}]}]
                        """);
        project.run("snapshot").succeeds();
        project.sql("update raw.permits set fee = null")
                .run("snapshot")
                .exits(1)
                .says("CONTRACT_VIOLATED", "fee");
        project.sql("alter table raw.permits alter column fee type bigint; update raw.permits set fee = 6");
        project.run("snapshot").exits(1).says("CONTRACT_MISMATCH", "fee");

        assertThat(project.query("select fee, dbt_valid_to from analytics.permit_history"))
                .containsExactly(row(5, null));
    }

    @Test
    void aGeneratedContractIsMetByItsQuery() {
        project.write("dbt_project.yml", "name: app\nprofile: app\n")
                .write(
                        "models/base.sql",
                        "{{ config(materialized='ephemeral') }} select cast(1.5 as numeric(5,2)) as fee")
                .write("models/odd.sql", """
                        {{ config(materialized='incremental') }}
                        select fee, 1 as "order", array[current_date] as "Days Seen", cast('a' as varchar(3)) as "no" from {{ ref('base') }}""");

        String generated = project.run("contract generate odd")
                .succeeds()
                .says("append_new_columns", "(5,2)")
                .out();
        assertThat(project.query("select count(*) from information_schema.tables where table_name = 'odd'"))
                .containsExactly(row(0));
        project.write("models/odd.yml", generated);
        project.run("contract check").exits(1).says("does not exist");
        project.run("run").succeeds();
        project.run("run").succeeds();
        project.run("contract check").succeeds().says("Contracts checked: 1");

        project.sql("alter table analytics.odd alter column fee type numeric(9,4)");
        project.run("contract check --output csv").exits(1).says("odd,fee,", "the types differ");
        project.run("contract generate od").exits(2).says("Did you mean 'odd'?");
    }
}
