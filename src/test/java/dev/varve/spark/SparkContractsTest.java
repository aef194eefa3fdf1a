package dev.varve.spark;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.CommandResult;
import dev.varve.testing.Spark;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Contracts, which Varve itself enforces on Spark. */
class SparkContractsTest {
    private static final String ORDERS = """
            models:
              - name: orders
                config: {materialized: incremental, incremental_strategy: append, on_schema_change: fail, contract: {enforced: true}}
                columns:
                  - {name: id, data_type: int, constraints: [{type: primary_key}]}
                  - {name: code, data_type: string, constraints: [{type: not_null}, {type: unique}]}
                  - name: items
                    data_type: array<struct<sku:string,price:decimal(9,2)>>
                    constraints: [{type: check, expression: "forall(items, item -> item.price >= 0)"}]""";

    @TempDir
    Path folder;

    private static CommandResult add(TestProject project, String id, String code, String item) {
        return project.write(
                        "models/orders.sql",
                        "select cast(%s as int) as id, cast(%s as string) as code, array(named_struct(%s)) as items"
                                .formatted(id, code, item))
                .run("run");
    }

    @ParameterizedTest
    @EnumSource
    void newRowsAreCheckedBeforeTheyArePublished(Spark format) {
        try (TestProject project = new TestProject(format, folder).write("models/orders.yml", ORDERS)) {
            String item = "'sku', 'x', 'price', 1.50";
            add(project, "1", "'a'", item).succeeds();

            add(project, "2", "'b'", "'sku', 1, 'price', 1.50").exits(1).says("items", "sku");
            add(project, "2", "'b'", "'price', 1.50, 'sku', 'x'").exits(1).says("items");
            add(project, "1", "'b'", item).exits(1).says("CONTRACT_VIOLATED", "primary");
            add(project, "2", "'a'", item).exits(1).says("CONTRACT_VIOLATED", "unique");
            add(project, "2", "null", item).exits(1).says("CONTRACT_VIOLATED", "null");
            add(project, "2", "'b'", "'sku', 'x', 'price', -1.50").exits(1).says("CONTRACT_VIOLATED", "price >= 0");
            add(project, "2", "'b'", item).succeeds();

            assertThat(project.query("select id, items[0].price from analytics.orders order by id"))
                    .containsExactly(row(1, 1.5), row(2, 1.5));
            assertThat(project.query("show tables in analytics")).hasSize(1);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aSnapshotIsHeldToItsContractBeforeItsMerge(Spark format) {
        try (TestProject project = new TestProject(format, folder)
                .write("snapshots/prices.sql", """
                        {% snapshot prices %}
                        {{ config(unique_key='id', strategy='check', check_cols='all') }}
                        select 1 as id, {{ var('price', '1') }} as price
                        {% endsnapshot %}""")
                .write("snapshots/prices.yml", """
                        snapshots:
                          - name: prices
                            config: {contract: {enforced: true}}
                            columns:
                              - {name: id, data_type: int}
                              - {name: price, data_type: int, constraints: [{type: check, expression: price > 0}]}
                              - {name: dbt_scd_id, data_type: string}
                              - {name: dbt_updated_at, data_type: timestamp}
                              - {name: dbt_valid_from, data_type: timestamp}
                              - {name: dbt_valid_to, data_type: timestamp}""")) {
            project.run("snapshot").succeeds();
            List<List<Object>> before = project.query("select * from analytics.prices");

            project.run("snapshot --vars '{price: -1}'").exits(1).says("CONTRACT_VIOLATED");
            project.run("snapshot --vars '{price: \"2 as extra, 2\"}'").exits(1).says("extra");

            assertThat(project.query("select * from analytics.prices")).isEqualTo(before);
        }
    }
}
