{# The `on_schema_change` config: what an incremental model does when its query's columns differ from its table's. #}

{% macro incremental_validate_on_schema_change(on_schema_change, default='ignore') %}
  {{ return(on_schema_change if on_schema_change in ('ignore', 'fail', 'append_new_columns', 'sync_all_columns') else default) }}
{% endmacro %}

{% macro process_schema_changes(on_schema_change, source_relation, target_relation) %}
  {{ return(adapter.dispatch('process_schema_changes', 'dbt')(on_schema_change, source_relation, target_relation)) }}
{% endmacro %}

{# Gives the columns to write, or nothing where those are the table's own. #}
{% macro default__process_schema_changes(on_schema_change, source_relation, target_relation) %}
  {% if on_schema_change == 'ignore' %}{{ return({}) }}{% endif %}
  {% set changes = check_for_schema_changes(source_relation, target_relation) %}
  {% if changes.schema_changed and on_schema_change == 'fail' %}
    {% do exceptions.raise_compiler_error(_schema_change_refusal(target_relation, changes)) %}
  {% elif changes.schema_changed %}
    {% do sync_column_schemas(on_schema_change, target_relation, changes) %}
  {% endif %}
  {{ return(changes.source_columns) }}
{% endmacro %}

{% macro _schema_change_refusal(relation, changes) -%}
The query's columns are out of sync with {{ relation }}, and on_schema_change is 'fail'.
{%- for column in changes.source_not_in_target %}
  added: {{ column.name }}
{%- endfor %}
{%- for column in changes.target_not_in_source %}
  removed: {{ column.name }}
{%- endfor %}
{%- for change in changes.new_target_types %}
  now {{ change.new_type }}: {{ change.column_name }}
{%- endfor %}
Rebuild the table with --full-refresh, or set on_schema_change to append_new_columns or sync_all_columns.
{%- endmacro %}

{% macro check_for_schema_changes(source_relation, target_relation) %}
  {{ return(adapter.dispatch('check_for_schema_changes', 'dbt')(source_relation, target_relation)) }}
{% endmacro %}

{% macro default__check_for_schema_changes(source_relation, target_relation) %}
  {% set new, stored = adapter.get_columns_in_relation(source_relation), adapter.get_columns_in_relation(target_relation) %}
  {% set added, removed, retyped = diff_columns(new, stored), diff_columns(stored, new), diff_column_data_types(new, stored) %}
  {{ return(dict(
    source_columns=new, target_columns=stored,
    source_not_in_target=added, target_not_in_source=removed, new_target_types=retyped,
    schema_changed=true if added or removed or retyped else false,
  )) }}
{% endmacro %}

{% macro diff_columns(source_columns, target_columns) %}
  {{ return(source_columns | rejectattr('name', 'in', get_list_of_column_names(target_columns)) | list) }}
{% endmacro %}

{% macro diff_column_data_types(source_columns, target_columns) %}
  {{ return(adapter.dispatch('diff_column_data_types', 'dbt')(source_columns, target_columns)) }}
{% endmacro %}

{# Text that fits the stored column is no change. #}
{% macro default__diff_column_data_types(source_columns, target_columns) %}
  {% set stored, retyped = {}, [] %}
  {% for column in target_columns %}{% do stored.update({column.name: column}) %}{% endfor %}
  {% for new in source_columns if new.name in stored and new.data_type != stored[new.name].data_type %}
    {% if not new.can_expand_to(stored[new.name]) %}{% do retyped.append(dict(column_name=new.name, new_type=new.data_type)) %}{% endif %}
  {% endfor %}
  {{ return(retyped) }}
{% endmacro %}

{% macro sync_column_schemas(on_schema_change, target_relation, schema_changes_dict) %}
  {{ return(adapter.dispatch('sync_column_schemas', 'dbt')(on_schema_change, target_relation, schema_changes_dict)) }}
{% endmacro %}

{% macro default__sync_column_schemas(on_schema_change, target_relation, schema_changes_dict) -%}
  {%- set everything = on_schema_change == 'sync_all_columns' -%}
  {%- set added = schema_changes_dict.source_not_in_target if everything or on_schema_change == 'append_new_columns' else [] -%}
  {%- set removed = schema_changes_dict.target_not_in_source if everything else none -%}
  {%- if added or removed %}{% do alter_relation_add_remove_columns(target_relation, added, removed) %}{% endif -%}
  {%- for change in schema_changes_dict.new_target_types if everything -%}
    {%- do alter_column_type(target_relation, change.column_name, change.new_type) -%}
  {%- endfor -%}
{%- endmacro %}
