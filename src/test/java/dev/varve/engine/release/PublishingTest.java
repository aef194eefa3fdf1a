package dev.varve.engine.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.format.Yaml;
import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code contract versions} and {@code contract export}. */
class PublishingTest {
    private TestProject project;

    @BeforeEach
    void writeAProject(@TempDir Path folder) {
        project = new TestProject(Engine.DUCKDB, folder)
                .write("models/orders.yml", """
                        models:
                          - name: orders
                            description: "One row an order: yes."
                            latest_version: 2
                            config: {materialized: table, access: public, contract: {enforced: true}}
                            constraints: [{type: primary_key, columns: [shop, id]}]
                            columns:
                              - {name: id, data_type: bigint, description: Counts from 1.}
                              - {name: shop, data_type: string}
                              - {name: code, data_type: uuid, constraints: [{type: unique}]}
                              - {name: total, data_type: "numeric(8,2)", constraints: [{type: check, expression: total > 0}]}
                              - {name: lines, data_type: "struct(sku text, sent date)[]"}
                            versions:
                              - {v: 10, deprecation_date: 2999-01-01}
                              - {v: 2}
                              - {v: 1, deprecation_date: 2020-05-06}
                        """)
                .write("models/orders_v1.sql", "select 1")
                .write("models/orders_v2.sql", "select 1")
                .write("models/orders_v10.sql", "select 1")
                .write("models/follower.sql", "select * from {{ ref('orders') }}")
                .write("models/both.sql", "select * from {{ ref('orders', v=1) }}, {{ ref('orders', v=2) }}");
    }

    @Test
    void listsVersionsInOrderWithTheirReaders() {
        assertThat(project.run("contract versions --output csv").succeeds().lines())
                .containsExactly(
                        "model,version,status,deprecation,deprecation_date,pinned_readers,unpinned_readers",
                        "orders,1,old,overdue,2020-05-06,model.app.both,",
                        "orders,2,latest,,,model.app.both,model.app.follower",
                        "orders,10,prerelease,scheduled,2999-01-01,,");
        project.run("contract versions ordres").exits(2).says("NO_SUCH_CONTRACT", "Did you mean 'orders'?");
    }

    @Test
    void exportsOneVersion() {
        assertThat(Yaml.parse(
                        "output",
                        project.run("contract export orders.v2").succeeds().out()))
                .isEqualTo(Yaml.parse("expected", """
                        apiVersion: v3.0.2
                        kind: DataContract
                        id: app.orders.v2
                        name: orders.v2
                        version: "2"
                        status: active
                        schema:
                          - name: orders.v2
                            physicalName: orders_v2
                            logicalType: object
                            physicalType: table
                            description: "One row an order: yes."
                            properties:
                              - {name: id, logicalType: integer, physicalType: bigint, description: Counts from 1.,
                                 required: true, primaryKey: true, primaryKeyPosition: 2}
                              - {name: shop, logicalType: string, physicalType: text,
                                 required: true, primaryKey: true, primaryKeyPosition: 1}
                              - {name: code, logicalType: string, physicalType: uuid, unique: true}
                              - {name: total, logicalType: number, physicalType: "numeric(8,2)"}
                              - name: lines
                                logicalType: array
                                physicalType: struct(sku text, sent date)[]
                                items:
                                  logicalType: object
                                  properties: [{name: sku, logicalType: string}, {name: sent, logicalType: date}]
                            customProperties:
                              - {property: dbtUniqueId, value: model.app.orders.v2}
                              - {property: access, value: public}
                              - {property: version, value: "2"}
                              - {property: latestVersion, value: "2"}
                              - {property: constraint, value: check (total > 0) on total}
                        """));
    }

    @Test
    void exportsEveryContractAndRefusesAModelWithoutOne() {
        project.run("contract export")
                .succeeds()
                .says("orders_v1", "orders_v2", "orders_v10")
                .neverSays("name: follower");
        project.run("contract export orders_v1").succeeds().says("status: deprecated");
        project.run("contract export follower").exits(2).says("follower has no enforced contract", "follower.sql");
    }
}
