package dev.varve.engine.context.relation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.varve.diagnostic.VarveException;
import dev.varve.jinja.Rendering;
import dev.varve.project.manifest.Quoting;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.Warehouses;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RelationObjectTest {
    private static String evaluate(String warehouse, String expression) {
        Dialect dialect = Warehouses.provider(warehouse).dialect();
        RelationApi relations = new RelationApi(dialect, Quoting.UNSET);
        RelationObject orders = relations.create("db", "sales", "orders");
        return Rendering.render(
                "{{ " + expression + " }}",
                Map.of(
                        "Relation",
                        relations,
                        "Column",
                        new ColumnApi(dialect),
                        "orders",
                        orders,
                        "filtered",
                        orders.filtered(new RowFilter(0L, "at > 1"))));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            orders                                                        => "db"."sales"."orders"
            orders.include(database=false).quote(identifier=false)        => "sales".orders
            orders.incorporate(path={'schema': none}, type='view')        => "db"."orders"
            orders.incorporate(type='view').is_view                       => True
            orders.replace_path(identifier='a"b').render()                => "db"."sales"."a""b"
            orders.without_identifier()                                   => "db"."sales"
            orders.information_schema('columns')                          => "db".INFORMATION_SCHEMA.columns
            orders.information_schema().replace(information_schema_view='x') => "db".INFORMATION_SCHEMA.x
            [orders['schema'], orders.path.identifier, orders.type]       => ['sales', 'orders', None]
            [orders.matches(schema='sales'), orders.matches(identifier='x')] => [True, False]
            [orders is mapping, orders is string, 'name' in orders]       => [True, False, True]
            orders.get('metadata', {}).get('type').endswith('Relation')   => True
            orders == Relation.create('db', 'sales', 'orders')            => True
            orders == orders.incorporate(type='table')                    => False
            [orders, orders] | unique | list | length                     => 1
            Relation.from_dict(orders.to_dict()) == orders                => True
            Relation.create(identifier='t', quote_policy={'identifier': false}) => t
            Relation.create(schema='s', type=Relation.MaterializedView).type => materialized_view
            Relation.add_ephemeral_prefix('x')                            => __dbt__cte__x
            filtered.render()                                             => "db"."sales"."orders"
            orders.replace_path(identifier='x' * 63).with_suffix('_tmp').name | length => 63
            Column('a', 'varchar', 5).data_type                           => character varying(5)
            Column.create('a', 'string').dtype                            => TEXT
            Column.from_description('a', 'numeric(12, 4)').data_type      => numeric(12,4)
            Column('a', 'int4').literal(3)                                => 3::int4
            [Column('a', 'float8').is_number(), Column('a', 'date').is_number()] => [True, False]
            Column('a', 'varchar', 5).can_expand_to(Column('b', 'text'))  => True
            Column('a', 'text').can_expand_to(Column('b', 'varchar', 999)) => False
            """)
    void behavesAsTemplatesExpect(String expression, String printed) {
        assertThat(evaluate("postgres", expression)).isEqualTo(printed);
    }

    @Test
    void filtersAreNamedOnlyWhereTheWarehouseNeedsIt() {
        assertThat(evaluate("duckdb", "filtered.include(false, false)"))
                .isEqualTo("(select * from (select * from \"orders\" where false limit 0) where at > 1)");
        assertThat(evaluate("postgres", "filtered.include(false, false)"))
                .isEqualTo("(select * from (select * from \"orders\" where false limit 0) _dbt_limit_subq_orders"
                        + " where at > 1) _dbt_et_filter_subq_orders");
    }

    @Test
    void aStructFlattensToItsLeaves() {
        assertThat(evaluate(
                        "duckdb", "Column('s', 'STRUCT(a INTEGER, b STRUCT(c DATE))').flatten() | join(' ', 'name')"))
                .isEqualTo("s.a s.b.c");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            Relation.create(identifier='t', type='incremental')  => TEMPLATE_VALUE
            Relation.create(identifier='x' * 64, type='table')   => IDENTIFIER_TOO_LONG
            orders.matches()                                     => TEMPLATE_ARGUMENTS
            Column('a', 'date').string_size()                    => TEMPLATE_VALUE
            Column.from_description('a', 'varchar(max)')         => TEMPLATE_VALUE
            """)
    void refusesWhatMakesNoSense(String expression, String code) {
        assertThatExceptionOfType(VarveException.class)
                .isThrownBy(() -> evaluate("postgres", expression))
                .satisfies(failure -> assertThat(failure.code().name()).isEqualTo(code));
    }
}
