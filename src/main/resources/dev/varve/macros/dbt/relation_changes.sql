{# Dropping, renaming and emptying relations and schemas. The adapter's methods of the same names also keep the cache. #}

{% macro create_schema(relation) %}{{ return(adapter.dispatch('create_schema', 'dbt')(relation)) }}{% endmacro %}

{% macro default__create_schema(relation) -%}
  {% call statement('create_schema') %}create schema if not exists {{ relation.without_identifier() }}{% endcall %}
{%- endmacro %}

{% macro drop_schema(relation) %}{{ return(adapter.dispatch('drop_schema', 'dbt')(relation)) }}{% endmacro %}

{% macro default__drop_schema(relation) -%}
  {% call statement('drop_schema') %}drop schema if exists {{ relation.without_identifier() }} cascade{% endcall %}
{%- endmacro %}

{% macro drop_schema_named(schema_name) %}{{ return(adapter.dispatch('drop_schema_named', 'dbt')(schema_name)) }}{% endmacro %}

{% macro default__drop_schema_named(schema_name) -%}
  {% do adapter.drop_schema(api.Relation.create(schema=schema_name)) %}
{%- endmacro %}

{% macro truncate_relation(relation) %}{{ return(adapter.dispatch('truncate_relation', 'dbt')(relation)) }}{% endmacro %}

{% macro default__truncate_relation(relation) -%}
  {% call statement('truncate_relation') %}truncate table {{ relation.render() }}{% endcall %}
{%- endmacro %}

{% macro drop_relation_if_exists(relation) -%}
  {% if relation is not none %}{% do adapter.drop_relation(relation) %}{% endif %}
{%- endmacro %}

{% macro drop_relation(relation) %}{{ return(adapter.dispatch('drop_relation', 'dbt')(relation)) }}{% endmacro %}

{% macro default__drop_relation(relation) -%}
  {% call statement('drop_relation', auto_begin=false) %}{{ get_drop_sql(relation) }}{% endcall %}
{%- endmacro %}

{% macro get_drop_sql(relation) %}{{ return(adapter.dispatch('get_drop_sql', 'dbt')(relation)) }}{% endmacro %}

{% macro default__get_drop_sql(relation) %}
  {% set by_type = {'table': drop_table, 'view': drop_view, 'materialized_view': drop_materialized_view} %}
  {% if relation.type in by_type %}{{ return(by_type[relation.type](relation)) }}{% endif %}
  {{ return(_drop_sql(relation.type, relation)) }}
{% endmacro %}

{% macro drop_table(relation) %}{{ return(adapter.dispatch('drop_table', 'dbt')(relation)) }}{% endmacro %}

{% macro default__drop_table(relation) %}{{ _drop_sql('table', relation) }}{% endmacro %}

{% macro drop_view(relation) %}{{ return(adapter.dispatch('drop_view', 'dbt')(relation)) }}{% endmacro %}

{% macro default__drop_view(relation) %}{{ _drop_sql('view', relation) }}{% endmacro %}

{% macro drop_materialized_view(relation) %}{{ return(adapter.dispatch('drop_materialized_view', 'dbt')(relation)) }}{% endmacro %}

{% macro default__drop_materialized_view(relation) %}{{ _drop_sql('materialized view', relation) }}{% endmacro %}

{% macro _drop_sql(kind, relation) %}drop {{ kind }} if exists {{ relation.render() }} cascade{% endmacro %}

{% macro rename_relation(from_relation, to_relation) %}
  {{ return(adapter.dispatch('rename_relation', 'dbt')(from_relation, to_relation)) }}
{% endmacro %}

{% macro default__rename_relation(from_relation, to_relation) -%}
  {%- set kind = (from_relation.type or to_relation.type or 'table') | replace('_', ' ') -%}
  {%- set new_name = adapter.quote_as_configured(to_relation.identifier, 'identifier') -%}
  {% call statement('rename_relation') %}{{ _rename_sql(kind, from_relation, new_name) }}{% endcall %}
{%- endmacro %}

{% macro get_rename_sql(relation, new_name) %}{{ return(adapter.dispatch('get_rename_sql', 'dbt')(relation, new_name)) }}{% endmacro %}

{% macro default__get_rename_sql(relation, new_name) %}
  {% set by_type = {
    'table': get_rename_table_sql, 'view': get_rename_view_sql, 'materialized_view': get_rename_materialized_view_sql
  } %}
  {% if relation.type not in by_type %}
    {% do exceptions.raise_compiler_error('Cannot rename ' ~ relation ~ ', whose type is ' ~ relation.type ~ '.') %}
  {% endif %}
  {{ return(by_type[relation.type](relation, new_name)) }}
{% endmacro %}

{% macro get_rename_table_sql(relation, new_name) %}
  {{ return(adapter.dispatch('get_rename_table_sql', 'dbt')(relation, new_name)) }}
{% endmacro %}

{% macro default__get_rename_table_sql(relation, new_name) %}{{ _rename_sql('table', relation, new_name) }}{% endmacro %}

{% macro get_rename_view_sql(relation, new_name) %}
  {{ return(adapter.dispatch('get_rename_view_sql', 'dbt')(relation, new_name)) }}
{% endmacro %}

{% macro default__get_rename_view_sql(relation, new_name) %}{{ _rename_sql('view', relation, new_name) }}{% endmacro %}

{% macro get_rename_materialized_view_sql(relation, new_name) %}
  {{ return(adapter.dispatch('get_rename_materialized_view_sql', 'dbt')(relation, new_name)) }}
{% endmacro %}

{% macro default__get_rename_materialized_view_sql(relation, new_name) -%}
  {{ _rename_sql('materialized view', relation, new_name) }}
{%- endmacro %}

{% macro _rename_sql(kind, relation, new_name) %}alter {{ kind }} {{ relation.render() }} rename to {{ new_name }}{% endmacro %}
