{# The only setting of a materialized view that can change in place is its indexes. #}

{% macro postgres__get_create_materialized_view_as_sql(relation, sql) -%}
{{ config.get('sql_header') or '' }}
create materialized view {{ relation }} as
{{ sql }}
{% for index in config.get('indexes') or [] -%}
; {{ get_create_index_sql(relation, index) }}
{% endfor -%}
{%- endmacro %}

{% macro postgres__refresh_materialized_view(relation) %}refresh materialized view {{ relation }}{% endmacro %}

{% macro postgres__describe_materialized_view(relation) %}{{ return({'indexes': run_query(get_show_indexes_sql(relation))}) }}{% endmacro %}

{% macro postgres__get_materialized_view_configuration_changes(existing_relation, new_config) %}
  {% set missing, changes = {}, [] %}
  {% for index in new_config.get('indexes') or [] %}
    {% set parsed = adapter.parse_index(index) %}
    {% do missing.update({_index_identity(parsed.columns, parsed.unique, parsed.type): index}) %}
  {% endfor %}
  {% for row in postgres__describe_materialized_view(existing_relation).indexes %}
    {% set identity = _index_identity(row['column_names'].split(','), row['unique'], row['method']) %}
    {% if missing.pop(identity, none) is none %}{% do changes.append({'action': 'drop', 'context': {'name': row['name']}}) %}{% endif %}
  {% endfor %}
  {% for index in missing.values() %}{% do changes.append({'action': 'create', 'context': {'as_node_config': index}}) %}{% endfor %}
  {{ return({'indexes': changes, 'requires_full_refresh': false} if changes else none) }}
{% endmacro %}

{% macro _index_identity(columns, unique, method) -%}
  {{ (columns | map('replace', '"', '') | map('lower') | sort | join(',') ~ ' ' ~ (method or 'btree') ~ (' unique' if unique else '')) | lower }}
{%- endmacro %}

{% macro postgres__get_alter_materialized_view_as_sql(relation, configuration_changes, sql, existing_relation, backup_relation, intermediate_relation) -%}
  {%- if configuration_changes.requires_full_refresh %}{% do return(get_replace_sql(existing_relation, relation, sql)) %}{% endif -%}
  {{ postgres__update_indexes_on_materialized_view(relation, configuration_changes.indexes) }}
{%- endmacro %}

{% macro postgres__update_indexes_on_materialized_view(relation, index_changes) -%}
  {%- for change in index_changes -%}
    {{ get_drop_index_sql(relation, change.context.name) if change.action == 'drop' else get_create_index_sql(relation, change.context.as_node_config) }};
{% endfor -%}
{%- endmacro %}
