{# The `indexes` config. A warehouse without indexes gives no statement, and the config has no effect there. #}

{% macro create_indexes(relation) %}{{ return(adapter.dispatch('create_indexes', 'dbt')(relation)) }}{% endmacro %}

{% macro default__create_indexes(relation) -%}
  {%- for index in config.get('indexes') or [] -%}
    {%- do _run_unless_blank(get_create_index_sql(relation, index)) -%}
  {%- endfor -%}
{%- endmacro %}

{% macro _run_unless_blank(sql) %}{% if sql and sql | trim %}{% do run_query(sql) %}{% endif %}{% endmacro %}

{% macro get_create_index_sql(relation, index_dict) %}
  {{ return(adapter.dispatch('get_create_index_sql', 'dbt')(relation, index_dict)) }}
{% endmacro %}

{% macro default__get_create_index_sql(relation, index_dict) %}{{ return(none) }}{% endmacro %}

{% macro _index_sql(relation, index, method=none) -%}
  create {{ 'unique ' if index.unique }}index {{ adapter.quote(index.render(relation)) }} on {{ relation }}
  {{- ' using ' ~ method if method }} ({{ index.columns | join(', ') }})
{%- endmacro %}

{% macro get_drop_index_sql(relation, index_name) %}
  {{ return(adapter.dispatch('get_drop_index_sql', 'dbt')(relation, index_name)) }}
{% endmacro %}

{% macro default__get_drop_index_sql(relation, index_name) -%}
  drop index if exists {{ adapter.quote(relation.schema) }}.{{ adapter.quote(index_name) }}
{%- endmacro %}

{% macro get_show_indexes_sql(relation) %}{{ return(adapter.dispatch('get_show_indexes_sql', 'dbt')(relation)) }}{% endmacro %}

{% macro default__get_show_indexes_sql(relation) %}{% do _not_on_this_warehouse('get_show_indexes_sql') %}{% endmacro %}

{% macro _not_on_this_warehouse(feature) %}
  {% do exceptions.raise_not_implemented(feature ~ ' is not available on ' ~ adapter.type() ~ '.') %}
{% endmacro %}
