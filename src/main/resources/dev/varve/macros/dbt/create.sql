{# The statements that make a table or a view from a query. Every one of them ends in _table_sql or _view_sql. #}

{% macro _table_sql(verb, relation, sql) -%}
{{ config.get('sql_header') or '' }}
{% if _contract is defined and verb != 'create temporary' -%}
{{ get_assert_columns_equivalent(sql) -}}
{{ verb }} table {{ relation }} {{ get_table_columns_and_constraints() }};
insert into {{ relation }} ({{ get_column_names() }})
{{ get_select_subquery(sql) }};
{%- else -%}
{{ verb }} table {{ relation }} as (
{{ sql }}
);
{%- endif %}
{%- endmacro %}

{% macro _view_sql(verb, relation, sql) -%}
{{ config.get('sql_header') or '' }}
{{ get_assert_columns_equivalent(sql) if _contract is defined -}}
{{ verb }} view {{ relation }} as (
{{ sql }}
);
{%- endmacro %}

{% macro get_create_table_as_sql(temporary, relation, sql) %}
  {{ return(adapter.dispatch('get_create_table_as_sql', 'dbt')(temporary, relation, sql)) }}
{% endmacro %}

{% macro default__get_create_table_as_sql(temporary, relation, sql) %}{{ create_table_as(temporary, relation, sql) }}{% endmacro %}

{% macro create_table_as(temporary, relation, compiled_code, language='sql') %}
  {% if language != 'sql' %}
    {% do exceptions.raise_not_implemented('Varve builds tables from SQL, not from ' ~ language ~ '.') %}
  {% endif %}
  {{ return(adapter.dispatch('create_table_as', 'dbt')(temporary, relation, compiled_code)) }}
{% endmacro %}

{% macro default__create_table_as(temporary, relation, sql) -%}
  {%- if temporary -%}
    {{ _table_sql('create temporary', relation.include(database=false, schema=false), sql) }}
  {%- else -%}
    {{ _table_sql('create', relation, sql) }}
  {%- endif -%}
{%- endmacro %}

{% macro get_create_view_as_sql(relation, sql) %}
  {{ return(adapter.dispatch('get_create_view_as_sql', 'dbt')(relation, sql)) }}
{% endmacro %}

{% macro default__get_create_view_as_sql(relation, sql) %}{{ create_view_as(relation, sql) }}{% endmacro %}

{% macro create_view_as(relation, sql) %}{{ return(adapter.dispatch('create_view_as', 'dbt')(relation, sql)) }}{% endmacro %}

{% macro default__create_view_as(relation, sql) %}{{ _view_sql('create', relation, sql) }}{% endmacro %}

{% macro get_create_sql(relation, sql) %}{{ return(adapter.dispatch('get_create_sql', 'dbt')(relation, sql)) }}{% endmacro %}

{% macro default__get_create_sql(relation, sql) %}
  {% if relation.is_table %}{{ return(get_create_table_as_sql(false, relation, sql)) }}{% endif %}
  {% if relation.is_view %}{{ return(get_create_view_as_sql(relation, sql)) }}{% endif %}
  {% if relation.is_materialized_view %}{{ return(get_create_materialized_view_as_sql(relation, sql)) }}{% endif %}
  {% do exceptions.raise_compiler_error('Cannot create ' ~ relation ~ ', whose type is ' ~ relation.type ~ '.') %}
{% endmacro %}

{% macro get_replace_table_sql(relation, sql) %}
  {{ return(adapter.dispatch('get_replace_table_sql', 'dbt')(relation, sql)) }}
{% endmacro %}

{% macro default__get_replace_table_sql(relation, sql) %}{{ _table_sql('create or replace', relation, sql) }}{% endmacro %}

{% macro get_replace_view_sql(relation, sql) %}
  {{ return(adapter.dispatch('get_replace_view_sql', 'dbt')(relation, sql)) }}
{% endmacro %}

{% macro default__get_replace_view_sql(relation, sql) %}{{ _view_sql('create or replace', relation, sql) }}{% endmacro %}
