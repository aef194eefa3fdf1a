package dev.varve.engine.context;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AdapterTest extends ContextTestBase {
    private static final String ORDERS = "{% set orders = api.Relation.create(target.database, 'raw', 'orders') %}";

    private void createOrders(Engine engine) {
        project(engine).sql("""
                create schema raw;
                create table raw.orders (id integer, code varchar(5), note text, total numeric(10, 2));
                insert into raw.orders values (1, 'a', 'first', 2.5)""");
    }

    @ParameterizedTest
    @EnumSource
    void lookupsFollowEveryChangeThatTheAdapterMakes(Engine engine) {
        createOrders(engine);

        assertThat(evaluate(
                        ORDERS + "{% set moved = orders.replace_path(identifier='moved') %}",
                        "load_relation(orders).type",
                        "adapter.rename_relation(orders, moved)",
                        "[load_relation(orders), load_relation(moved).name]",
                        "adapter.drop_relation(load_relation(moved))",
                        "get_or_create_relation(target.database, 'raw', 'moved', 'view')[0]",
                        "adapter.commit()"))
                .containsExactly("table", "None", "[None, 'moved']", "None", "False", "None");
        assertThat(project().query("select 1 from information_schema.tables where table_schema = 'raw'"))
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void schemasAreCreatedListedAndDropped(Engine engine) {
        project(engine);

        assertThat(evaluate(
                        "{% set extra = api.Relation.create(target.database, 'extra') %}{% do adapter.create_schema(extra) %}",
                        "adapter.check_schema_exists(target.database, 'extra')",
                        "check_schema_exists(extra.information_schema(), 'extra')[0][0]",
                        "'extra' in list_schemas(target.database).columns[0]",
                        "drop_schema_named('extra') ~ adapter.check_schema_exists(target.database, 'extra')"))
                .containsExactly("True", "1", "True", "False");
    }

    @ParameterizedTest
    @EnumSource
    void columnsHaveTheTypesThatDbtReports(Engine engine) {
        createOrders(engine);

        assertThat(evaluate(
                        ORDERS + "{% set columns = adapter.get_columns_in_relation(orders) %}",
                        "columns | map(attribute='data_type') | join('; ')",
                        "[columns[0].is_integer(), columns[1].is_string(), columns[2].string_size()]",
                        "get_columns_in_query('select id, 1 as one from ' ~ orders)",
                        "get_column_schema_from_query('select id from ' ~ orders)[0].dtype | lower",
                        "adapter.get_columns_in_relation(orders.replace_path(identifier='absent'))"))
                .containsExactly(
                        engine == Engine.DUCKDB
                                ? "INTEGER; character varying(256); character varying(256); DECIMAL(10,2)"
                                : "integer; character varying(5); text; numeric(10,2)",
                        "[True, True, 256]",
                        "['id', 'one']",
                        "integer",
                        "[]");
    }

    @ParameterizedTest
    @EnumSource
    void columnsAreAddedRemovedAndRetypedWithTheirRows(Engine engine) {
        createOrders(engine);

        operate(ORDERS + """
                {% do alter_relation_add_remove_columns(orders, [api.Column('Paid', 'boolean')], [api.Column('note', 'text')]) %}
                {% do alter_column_type(orders, 'id', 'bigint') %}
                {% do adapter.commit() %}""").succeeds();

        assertThat(project().query("select id, \"Paid\", pg_typeof(id)::text ilike 'bigint' from raw.orders"))
                .containsExactly(row(1, null, true));
        assertThat(project().query("select * from raw.orders").get(0)).hasSize(4);
    }

    @Test
    void textColumnsGrowAndNeverShrink() {
        createOrders(Engine.POSTGRES);
        project().sql("create table raw.incoming (code text, note varchar(300), extra date)");

        assertThat(evaluate(
                        ORDERS + """
                        {% set incoming = orders.replace_path(identifier='incoming') %}
                        {% do adapter.expand_target_column_types(incoming, orders) %}""",
                        "adapter.get_columns_in_relation(orders) | selectattr('dtype', 'eq', 'text') | map(attribute='name') | sort",
                        "adapter.get_missing_columns(incoming, orders) | map(attribute='name') | list"))
                .containsExactly("['code', 'note']", "['extra']");
    }

    @ParameterizedTest
    @EnumSource
    void theCatalogMacrosDescribeRelations(Engine engine) {
        createOrders(engine);

        assertThat(evaluate(
                        ORDERS,
                        "list_relations_without_caching(orders.without_identifier())[0][1:]",
                        "get_catalog(orders.information_schema(), ['RAW']).columns['column_name'].values()",
                        "get_catalog_relations(orders.information_schema(), [orders])[0].table_type"))
                .containsExactly("('orders', 'raw', 'table')", "('id', 'code', 'note', 'total')", "BASE TABLE");
    }

    @ParameterizedTest
    @EnumSource
    void aFailedModelLosesItsStatementsButNotItsEarlierQueries(Engine engine) {
        createOrders(engine);

        project()
                .write("models/broken.sql", """
                {% do run_query('insert into raw.orders (id) values (2)') %}
                {% call statement() %}insert into raw.orders (id) values (3){% endcall %}
                select absent""")
                .run("run")
                .exits(1)
                .says("models/broken.sql")
                .neverSays("statements.sql");

        assertThat(project().query("select id from raw.orders order by id")).containsExactly(row(1), row(2));
    }

    @ParameterizedTest
    @EnumSource
    void boundValuesStayValues(Engine engine) {
        createOrders(engine);

        operate("""
                {% do adapter.add_query("insert into raw.orders (id, code, note) values (%s, '%s', %s)", bindings=[2, "it's; --"]) %}
                {% do adapter.commit() %}""").succeeds();

        assertThat(project().query("select code, note from raw.orders where id = 2"))
                .containsExactly(row("%s", "it's; --"));
        operate("{% do adapter.add_query('select ?, ?', bindings=[1]) %}")
                .exits(1)
                .says("INVALID_VALUE");
    }

    @ParameterizedTest
    @EnumSource
    void resultsHoldValuesAsDbtYieldsThem(Engine engine) {
        project(engine);

        assertThat(evaluate(
                        """
                        {% call statement('values', fetch_result=true) %}
                          select 1 as a, cast(2 as float8) as a, 1.50 as n, array[1, 2] as l, time '01:02:03' as t, null as z
                        {% endcall %}""",
                        "load_result('values').data",
                        "load_result('values').table.column_names[:2]",
                        "load_result('never')"))
                .containsExactly(
                        "[(1, Decimal('2.0'), Decimal('1.50'), '[1, 2]', '01:02:03', None)]", "('a', 'a_2')", "None");
    }

    @Test
    void aProjectsOverridesAreUsedByTheAdapterAndByBuilds() {
        project()
                .write("models/orders.sql", "select 1 as id")
                .write("macros/overrides.sql", """
                        {% macro default__create_schema(relation) %}
                          {{ print('creating ' ~ relation.schema) }}{{ dbt.default__create_schema(relation) }}
                        {% endmacro %}
                        {% macro get_columns_in_relation(relation) %}
                          {{ return(dbt.get_columns_in_relation(relation) + [api.Column('added', 'text')]) }}
                        {% endmacro %}
                        {% macro drop_view(relation) %}{{ print('dropping') }}drop view {{ relation }}{% endmacro %}""")
                .run("run")
                .succeeds()
                .says("creating analytics");

        assertThat(evaluate(
                        "",
                        "adapter.get_columns_in_relation(ref('orders')) | map(attribute='name') | list",
                        "drop_relation_if_exists(load_relation(ref('orders'))) | trim ~ load_relation(ref('orders'))"))
                .containsExactly("['id', 'added']", "dropping", "None");
    }

    @Test
    void anOverriddenListingDecidesWhatExists() {
        project().write("macros/listing.sql", """
                {% macro duckdb__list_relations_without_caching(schema_relation) %}
                  {{ return(run_query("select 'db', 'pretend', 'raw', 'view'")) }}
                {% endmacro %}""");

        assertThat(evaluate("", "adapter.get_relation(none, 'raw', 'pretend').type"))
                .containsExactly("view");
    }

    @Test
    void nothingReachesTheWarehouseWhileTheProjectIsParsed() {
        project().write("models/orders.sql", """
                        {% do run_query('not sql') %}{% do adapter.drop_relation(this) %}
                        {{ config(meta={'seen': [adapter.get_columns_in_relation(this), load_relation(this), is_incremental(), graph]}) }}""").run("parse").succeeds();

        assertThat(project().json("target/manifest.json", "nodes", "model.app.orders", "meta", "seen"))
                .hasToString("[[], null, false, {}]");
        assertThat(folder.resolve("warehouse.duckdb")).doesNotExist();
    }

    @ParameterizedTest
    @EnumSource
    void aRelationIsLookedUpByItsWholeNameAndIsAbsentFromADatabaseOutOfReach(Engine engine) {
        createOrders(engine);

        assertThat(evaluate(
                        ORDERS,
                        "adapter.get_columns_in_relation(orders.include(false, false)) | length",
                        "adapter.get_relation('elsewhere', 'raw', 'orders')"))
                .containsExactly("4", "None");
    }

    @Test
    void oneOverrideNamesEveryPassingRelationOnPostgres() {
        project(Engine.POSTGRES).write("macros/names.sql", """
                {% macro postgres__make_relation_with_suffix(base_relation, suffix, dstring) %}
                  {{ return(base_relation.replace_path(identifier=suffix)) }}
                {% endmacro %}
                {% macro postgres__get_relations() %}{% endmacro %}""");

        assertThat(evaluate(ORDERS, "make_temp_relation(orders)", "make_backup_relation(orders, 'view').name"))
                .containsExactly("\"__dbt_tmp\"", "__dbt_backup");
        project().run("run-operation probe").says("does not call postgres__get_relations");
    }

    @Test
    void constraintsAreSpeltOutForAProjectsOwnDdl() {
        project().write("models/customers.sql", "select 1 as id").write("models/probe.yml", """
                models:
                  - name: probe
                    constraints:
                      - {type: primary_key, name: pk, columns: [id, Day]}
                      - {type: foreign_key, columns: [id], to: "ref('customers')", to_columns: [id]}
                    columns:
                      - {name: id, data_type: int, constraints: [{type: not_null}, {type: check, expression: id > 0}]}
                      - {name: Day, quote: true, data_type: date}""");

        assertThat(compile("""
                {% if execute %}
                {{ adapter.render_raw_columns_constraints(model.columns) | join(', ') }}
                {{ adapter.render_raw_model_constraints(model.constraints) | join(', ') }}
                {% endif %}""")).isEqualTo("""
                id int not null check (id > 0), "Day" date
                constraint pk primary key (id, Day), foreign key (id) references "analytics"."customers" (id)""");
    }

    @Test
    void aFailureInsideABuiltInMacroPointsAtTheUsersLine() {
        operate("\n\n{% do run_query('select absent') %}")
                .exits(1)
                .says("DATABASE_ERROR", "at macros/probe.sql:3")
                .neverSays("statements.sql");
    }

    @Test
    void misuseIsExplained() {
        operate("{% do adapter.drop_relation(api.Relation.create(schema='s', identifier='t')) %}")
                .exits(1)
                .says("TEMPLATE_VALUE", "incorporate(type='table')");
        operate("{% do adapter.drop_relation('s.t') %}").exits(1).says("TEMPLATE_TYPE", "must be a relation");
        operate("{% do adapter.parse_index({'colums': ['id']}) %}").exits(1).says("Did you mean 'columns'");
        operate("{% do adapter.get_incremental_strategy_macro(context, 'insert_overwrite') %}")
                .exits(1)
                .says("INVALID_VALUE", "delete+insert");
        operate("{% do adapter.store_relation('glue') %}").exits(1).says("NOT_SUPPORTED", "store_relation");
    }

    @Test
    void filesGetTheOptionsThatTheirNamesImply() {
        project().write("here.csv", "id\n1\n");

        assertThat(evaluate(
                        "",
                        "adapter.external_write_options('out/a.CSV', {'delimiter': ';'})",
                        "adapter.external_read_location('out', {'partition_by': 'year, month'})",
                        "[adapter.location_exists('here.csv'), adapter.location_exists('absent.csv')]"))
                .containsExactly("delimiter ';', format csv, header 1", "out/*/*/*.parquet", "[True, False]");
    }
}
