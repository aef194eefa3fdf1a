{# The parts of a statement that a contract decides. `_contract` exists while a model that enforces one is built. #}

{% macro get_assert_columns_equivalent(sql) %}{{ return(adapter.dispatch('get_assert_columns_equivalent', 'dbt')(sql)) }}{% endmacro %}

{% macro default__get_assert_columns_equivalent(sql) %}{{ return(assert_columns_equivalent(sql)) }}{% endmacro %}

{% macro assert_columns_equivalent(sql) %}{{ return(_contract.check(sql) if _contract is defined else '') }}{% endmacro %}

{% macro get_table_columns_and_constraints() %}{{ return(adapter.dispatch('get_table_columns_and_constraints', 'dbt')()) }}{% endmacro %}

{% macro default__get_table_columns_and_constraints() %}{{ return(table_columns_and_constraints()) }}{% endmacro %}

{% macro table_columns_and_constraints() %}{{ return(_contract.definition()) }}{% endmacro %}

{% macro get_column_names() %}{{ return(adapter.dispatch('get_column_names', 'dbt')()) }}{% endmacro %}

{% macro default__get_column_names() %}{{ return(_contract.column_names() | join(', ')) }}{% endmacro %}

{% macro get_select_subquery(sql) %}{{ return(adapter.dispatch('get_select_subquery', 'dbt')(sql)) }}{% endmacro %}

{% macro default__get_select_subquery(sql) -%}
select {{ get_column_names() }} from (
{{ sql }}
) as model_subq
{%- endmacro %}
