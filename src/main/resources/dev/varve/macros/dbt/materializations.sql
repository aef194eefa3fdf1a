{#
  The built-in materializations are written in Java. These blocks give them their names, so that a project can
  override one, and can call it from a materialization of its own, as in dbt.materialization_table_default().
#}

{% materialization view, default %}{{ return(_run_built_in('view')) }}{% endmaterialization %}

{% materialization table, default %}{{ return(_run_built_in('table')) }}{% endmaterialization %}

{% materialization incremental, default %}{{ return(_run_built_in('incremental')) }}{% endmaterialization %}

{% materialization materialized_view, default %}{{ return(_run_built_in('materialized_view')) }}{% endmaterialization %}

{% materialization seed, default %}{{ return(_run_built_in('seed')) }}{% endmaterialization %}

{% materialization snapshot, default %}{{ return(_run_built_in('snapshot')) }}{% endmaterialization %}

{% materialization test, default %}{{ return(_run_built_in('test')) }}{% endmaterialization %}

{% materialization clone, default %}{{ return(_run_built_in('clone')) }}{% endmaterialization %}

{% macro get_test_sql(main_sql, fail_calc, warn_if, error_if, limit) %}
  {{ return(adapter.dispatch('get_test_sql', 'dbt')(main_sql, fail_calc, warn_if, error_if, limit)) }}
{% endmacro %}

{% macro default__get_test_sql(main_sql, fail_calc, warn_if, error_if, limit) -%}
select {{ fail_calc }} as failures, {{ fail_calc }} {{ warn_if }} as should_warn, {{ fail_calc }} {{ error_if }} as should_error
from (
{{ main_sql if limit is none else get_limit_subquery_sql(main_sql, limit) }}
) dbt_internal_test
{%- endmacro %}

{% macro can_clone_table() %}{{ return(adapter.dispatch('can_clone_table', 'dbt')()) }}{% endmacro %}

{% macro default__can_clone_table() %}{{ return(false) }}{% endmacro %}

{% macro create_or_replace_clone(this_relation, defer_relation) %}
  {{ return(adapter.dispatch('create_or_replace_clone', 'dbt')(this_relation, defer_relation)) }}
{% endmacro %}

{% macro default__create_or_replace_clone(this_relation, defer_relation) -%}
  create or replace table {{ this_relation }} clone {{ defer_relation }}
{%- endmacro %}

{# They run their SQL through `statement`, so that a project's override of that macro sees all of it. #}
{% macro _run_statement(name, sql) %}{% call statement(name) %}{{ sql }}{% endcall %}{% endmacro %}

{% macro _fetch_main(sql) %}{% call statement('main', fetch_result=true, auto_begin=false) %}{{ sql }}{% endcall %}{% endmacro %}
