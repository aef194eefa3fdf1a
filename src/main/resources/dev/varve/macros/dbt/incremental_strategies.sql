{#
  A strategy is a macro named get_incremental_<name>_sql. It is given a dict of target_relation, temp_relation (which
  holds the new rows), unique_key, dest_columns and incremental_predicates, and gives the SQL that stores the rows.
#}

{% macro get_incremental_default_sql(arg_dict) %}{{ return(adapter.dispatch('get_incremental_default_sql', 'dbt')(arg_dict)) }}{% endmacro %}

{% macro default__get_incremental_default_sql(arg_dict) %}{{ get_incremental_append_sql(arg_dict) }}{% endmacro %}

{% macro get_incremental_append_sql(arg_dict) %}{{ return(adapter.dispatch('get_incremental_append_sql', 'dbt')(arg_dict)) }}{% endmacro %}

{% macro default__get_incremental_append_sql(arg_dict) -%}
  {{ get_insert_into_sql(arg_dict.target_relation, arg_dict.temp_relation, arg_dict.dest_columns) }}
{%- endmacro %}

{% macro get_incremental_delete_insert_sql(arg_dict) %}
  {{ return(adapter.dispatch('get_incremental_delete_insert_sql', 'dbt')(arg_dict)) }}
{% endmacro %}

{% macro default__get_incremental_delete_insert_sql(arg_dict) %}{{ _keyed_strategy(get_delete_insert_merge_sql, arg_dict) }}{% endmacro %}

{% macro get_incremental_merge_sql(arg_dict) %}{{ return(adapter.dispatch('get_incremental_merge_sql', 'dbt')(arg_dict)) }}{% endmacro %}

{% macro default__get_incremental_merge_sql(arg_dict) %}{{ _keyed_strategy(get_merge_sql, arg_dict) }}{% endmacro %}

{% macro _keyed_strategy(write_sql, given) -%}
  {{ write_sql(given.target_relation, given.temp_relation, given.unique_key, given.dest_columns, given.get('incremental_predicates')) }}
{%- endmacro %}

{% macro get_incremental_insert_overwrite_sql(arg_dict) %}
  {{ return(adapter.dispatch('get_incremental_insert_overwrite_sql', 'dbt')(arg_dict)) }}
{% endmacro %}

{% macro default__get_incremental_insert_overwrite_sql(arg_dict) -%}
  {{ get_insert_overwrite_merge_sql(
    arg_dict.target_relation, arg_dict.temp_relation, arg_dict.dest_columns, arg_dict.get('incremental_predicates')) }}
{%- endmacro %}

{% macro get_incremental_microbatch_sql(arg_dict) %}
  {{ return(adapter.dispatch('get_incremental_microbatch_sql', 'dbt')(arg_dict)) }}
{% endmacro %}

{% macro default__get_incremental_microbatch_sql(arg_dict) %}{% do _not_on_this_warehouse('The microbatch strategy') %}{% endmacro %}

{% macro get_insert_into_sql(target_relation, temp_relation, dest_columns) -%}
{%- set names = get_quoted_csv(get_list_of_column_names(dest_columns)) -%}
insert into {{ target_relation }} ({{ names }})
select {{ names }} from {{ temp_relation }}
{%- endmacro %}

{% macro get_delete_insert_merge_sql(target, source, unique_key, dest_columns, incremental_predicates=none) %}
  {{ return(adapter.dispatch('get_delete_insert_merge_sql', 'dbt')(target, source, unique_key, dest_columns, incremental_predicates)) }}
{% endmacro %}

{# Predicates name the table by these aliases, so they are part of the interface. #}
{% macro default__get_delete_insert_merge_sql(target, source, unique_key, dest_columns, incremental_predicates) -%}
{%- if unique_key -%}
{%- set key = _as_list(unique_key) | join(', ') -%}
delete from {{ target }} as DBT_INTERNAL_DEST
where ({{ key }}) in (select {{ key }} from {{ source }} as DBT_INTERNAL_SOURCE){{ _and_each(incremental_predicates) }};
{% endif -%}
{{ get_insert_into_sql(target, source, dest_columns) }}
{%- endmacro %}

{% macro get_merge_sql(target, source, unique_key, dest_columns, incremental_predicates=none, predicates=none) %}
  {{ return(adapter.dispatch('get_merge_sql', 'dbt')(target, source, unique_key, dest_columns, predicates or incremental_predicates)) }}
{% endmacro %}

{% macro default__get_merge_sql(target, source, unique_key, dest_columns, incremental_predicates=none) -%}
{%- set updated = get_merge_update_columns(config.get('merge_update_columns'), config.get('merge_exclude_columns'), dest_columns) -%}
{%- set matches = _key_matches(unique_key) -%}
{%- if unique_key is string and unique_key -%}
  {%- set matches = [equals('DBT_INTERNAL_SOURCE.' ~ unique_key, 'DBT_INTERNAL_DEST.' ~ unique_key) | trim] -%}
{%- endif -%}
{{ config.get('sql_header') or '' }}
{{ _merge_into(target, source) }} on {{ _all_of(matches + _as_list(incremental_predicates)) }}
{%- if unique_key and updated %}
when matched then update set {{ _copied_from_source(updated) | join(', ') }}
{%- endif %}
{{ _insert_when_not_matched(dest_columns) }}
{%- endmacro %}

{% macro get_insert_overwrite_merge_sql(target, source, dest_columns, predicates, include_sql_header=false) %}
  {{ return(adapter.dispatch('get_insert_overwrite_merge_sql', 'dbt')(target, source, dest_columns, predicates, include_sql_header)) }}
{% endmacro %}

{% macro default__get_insert_overwrite_merge_sql(target, source, dest_columns, predicates, include_sql_header) -%}
{{ config.get('sql_header') or '' if include_sql_header }}
{{ _merge_into(target, source) }} on false
when not matched by source{{ _and_each(predicates) }} then delete
{{ _insert_when_not_matched(dest_columns) }}
{%- endmacro %}

{% macro get_merge_update_columns(merge_update_columns, merge_exclude_columns, dest_columns) %}
  {{ return(adapter.dispatch('get_merge_update_columns', 'dbt')(merge_update_columns, merge_exclude_columns, dest_columns)) }}
{% endmacro %}

{% macro default__get_merge_update_columns(merge_update_columns, merge_exclude_columns, dest_columns) %}
  {% if merge_update_columns and merge_exclude_columns %}
    {% do exceptions.raise_compiler_error('merge_update_columns and merge_exclude_columns are both set. Keep one of them.') %}
  {% endif %}
  {% set excluded = _as_list(merge_exclude_columns) | map('lower') | list %}
  {% set others = [] %}
  {% for column in dest_columns if column.name | lower not in excluded %}{% do others.append(column.quoted) %}{% endfor %}
  {{ return(_as_list(merge_update_columns) or others) }}
{% endmacro %}

{% macro _merge_into(target, source) -%}
merge into {{ target }} as DBT_INTERNAL_DEST
using {{ source }} as DBT_INTERNAL_SOURCE
{%- endmacro %}

{# Without a key nothing matches, so a merge appends. #}
{% macro _key_matches(unique_key) %}
  {% set matches = [] %}
  {% for part in _as_list(unique_key) %}
    {% do matches.append('DBT_INTERNAL_SOURCE.' ~ part ~ ' = DBT_INTERNAL_DEST.' ~ part) %}
  {% endfor %}
  {{ return(matches or ['false']) }}
{% endmacro %}

{% macro _copied_from_source(column_names) %}
  {% set assignments = [] %}
  {% for name in column_names %}{% do assignments.append(name ~ ' = DBT_INTERNAL_SOURCE.' ~ name) %}{% endfor %}
  {{ return(assignments) }}
{% endmacro %}

{% macro _insert_when_not_matched(columns) -%}
{%- set names = get_quoted_csv(get_list_of_column_names(columns)) -%}
when not matched then insert ({{ names }}) values ({{ names }})
{%- endmacro %}

{% macro _as_list(one_or_many) %}{{ return([one_or_many] if one_or_many and one_or_many is string else (one_or_many or []) | list) }}{% endmacro %}

{% macro _all_of(conditions) %}({{ _as_list(conditions) | join(') and (') }}){% endmacro %}

{% macro _and_each(conditions) %}{% for condition in _as_list(conditions) %}
  and {{ condition }}
{% endfor %}{% endmacro %}
