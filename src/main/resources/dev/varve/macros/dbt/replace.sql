{# Scripts with which a project's own materialization can put a new relation in the place of an old one. #}

{% macro get_replace_sql(existing_relation, target_relation, sql) %}
  {{ return(adapter.dispatch('get_replace_sql', 'dbt')(existing_relation, target_relation, sql)) }}
{% endmacro %}

{% macro default__get_replace_sql(existing_relation, target_relation, sql) %}
  {% if existing_relation.is_view and target_relation.is_view %}{{ return(get_replace_view_sql(target_relation, sql)) }}{% endif %}
  {{ return([
    get_create_intermediate_sql(target_relation, sql),
    get_drop_sql(existing_relation),
    get_rename_intermediate_sql(target_relation),
  ] | join('\n;\n')) }}
{% endmacro %}

{% macro get_create_intermediate_sql(relation, sql) %}
  {{ return(adapter.dispatch('get_create_intermediate_sql', 'dbt')(relation, sql)) }}
{% endmacro %}

{% macro default__get_create_intermediate_sql(relation, sql) %}
  {% set staged = make_intermediate_relation(relation) %}
  {{ return(get_drop_sql(staged) ~ ';\n' ~ get_create_sql(staged, sql)) }}
{% endmacro %}

{% macro get_rename_intermediate_sql(relation) %}
  {{ return(adapter.dispatch('get_rename_intermediate_sql', 'dbt')(relation)) }}
{% endmacro %}

{% macro default__get_rename_intermediate_sql(relation) -%}
  {{ get_rename_sql(make_intermediate_relation(relation), adapter.quote_as_configured(relation.identifier, 'identifier')) }}
{%- endmacro %}

{% macro get_create_backup_sql(relation) %}{{ return(adapter.dispatch('get_create_backup_sql', 'dbt')(relation)) }}{% endmacro %}

{% macro default__get_create_backup_sql(relation) %}
  {% set name = adapter.quote_as_configured(make_backup_relation(relation, relation.type).identifier, 'identifier') %}
  {{ return(get_drop_backup_sql(relation) ~ ';\n' ~ get_rename_sql(relation, name)) }}
{% endmacro %}

{% macro get_drop_backup_sql(relation) %}{{ return(adapter.dispatch('get_drop_backup_sql', 'dbt')(relation)) }}{% endmacro %}

{% macro default__get_drop_backup_sql(relation) %}{{ get_drop_sql(make_backup_relation(relation, relation.type)) }}{% endmacro %}

{# The whole body of a view materialization. #}
{% macro create_or_replace_view() %}
  {% set existing = load_cached_relation(this) %}
  {% if existing and existing.is_table %}{% do handle_existing_table(should_full_refresh(), existing) %}{% endif %}
  {{ return(_run_built_in('view')) }}
{% endmacro %}

{% macro handle_existing_table(full_refresh, old_relation) %}
  {{ return(adapter.dispatch('handle_existing_table', 'dbt')(full_refresh, old_relation)) }}
{% endmacro %}

{% macro default__handle_existing_table(full_refresh, old_relation) %}{% do adapter.drop_relation(old_relation) %}{% endmacro %}
