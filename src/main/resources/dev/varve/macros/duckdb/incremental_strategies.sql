{# Incremental strategies on DuckDB, with the merge settings of dbt-duckdb. #}

{% macro duckdb__get_incremental_default_sql(arg_dict) %}{{ get_incremental_delete_insert_sql(arg_dict) }}{% endmacro %}

{# Predicates name the table by its own name under one key, and as DBT_INCREMENTAL_TARGET under a list of keys. #}
{% macro duckdb__get_delete_insert_merge_sql(target, source, unique_key, dest_columns, incremental_predicates) -%}
{%- if unique_key and unique_key is string -%}
{{ _load_indexes(target) }}
delete from {{ target }}
where ({{ unique_key }}) in (select ({{ unique_key }}) from {{ source }}){{ _and_each(incremental_predicates) }};
{% elif unique_key -%}
{{ _load_indexes(target) }}
delete from {{ target }} as DBT_INCREMENTAL_TARGET using {{ source }}
where {% for part in unique_key %}{{ ' and ' if not loop.first }}DBT_INCREMENTAL_TARGET.{{ part }} = {{ source }}.{{ part }}{% endfor %}
{{- _and_each(incremental_predicates) }};
{% endif -%}
{{ get_insert_into_sql(target, source, dest_columns) }}
{%- endmacro %}

{% macro duckdb__get_incremental_microbatch_sql(arg_dict) -%}
{%- if arg_dict.unique_key -%}
  {%- do exceptions.raise_compiler_error(
    'On DuckDB a batch replaces every row of its period, so a microbatch model takes no unique_key. Remove it, or use the merge strategy.') -%}
{%- elif not model.batch -%}
  {%- do exceptions.raise_compiler_error('The microbatch strategy works only on one batch of a microbatch model.') -%}
{%- endif -%}
{%- set event_time = config.require('event_time') -%}
{%- set period = [
  event_time ~ ' >= ' ~ _text_literal(model.batch.event_time_start), event_time ~ ' < ' ~ _text_literal(model.batch.event_time_end)
] -%}
{{ _load_indexes(arg_dict.target_relation) }}
delete from {{ arg_dict.target_relation }} where {{ _all_of(period + normalize_incremental_predicates(arg_dict.get('incremental_predicates'))) }};
{{ get_insert_into_sql(arg_dict.target_relation, arg_dict.temp_relation, arg_dict.dest_columns) }} where {{ _all_of(period) }}
{%- endmacro %}

{% macro normalize_incremental_predicates(incremental_predicates) %}{{ return(_as_list(incremental_predicates)) }}{% endmacro %}

{% macro duckdb__get_incremental_merge_sql(args_dict) %}{{ _keyed_strategy(duckdb__get_merge_sql, args_dict) }}{% endmacro %}

{% macro duckdb__get_merge_sql(target, source, unique_key, dest_columns, incremental_predicates=none) -%}
{%- do validate_merge_config(config, target) -%}
{%- set clauses = config.get('merge_clauses') or {} -%}
{%- set returning = config.get('merge_returning_columns') -%}
{{ config.get('sql_header') or '' }}
{{ _merge_into(target, source) }}
{{ duckdb__merge_join_clause(unique_key, config.get('merge_on_using_columns'), normalize_incremental_predicates(incremental_predicates)) }}
{% for clause in clauses.get('when_matched') or [_update_clause_from_config()] -%}
when matched{{ _merge_clause(clause, dest_columns) }}
{% endfor -%}
{% for clause in clauses.get('when_not_matched') or [{'action': 'insert', 'condition': config.get('merge_insert_condition')}] -%}
when not matched{{ ' by ' ~ clause.by if clause.get('by') }}{{ _merge_clause(clause, dest_columns) }}
{% endfor -%}
{{ 'returning ' ~ returning | join(', ') if returning }}
{%- endmacro %}

{% macro duckdb__merge_join_clause(unique_key, merge_on_using_columns, incremental_predicates) -%}
  {%- if merge_on_using_columns and not incremental_predicates -%}
    using ({{ merge_on_using_columns | join(', ') }})
  {%- else -%}
    on {{ _all_of(_key_matches(merge_on_using_columns or unique_key) + _as_list(incremental_predicates)) }}
  {%- endif -%}
{%- endmacro %}

{% macro _update_clause_from_config() %}
  {% set update = dict(
    include=config.get('merge_update_columns'),
    exclude=config.get('merge_exclude_columns'),
    set_expressions=config.get('merge_update_set_expressions'),
  ) %}
  {% set mode = 'explicit' if update.values() | select | list else 'by_name' %}
  {{ return(dict(action='update', mode=mode, update=update, condition=config.get('merge_update_condition'))) }}
{% endmacro %}

{% macro _merge_clause(clause, dest_columns) -%}
  {{ ' and ' ~ _all_of(clause.condition) if clause.get('condition') }} then {{ _merge_action(clause, dest_columns) }}
{%- endmacro %}

{% macro _merge_action(clause, dest_columns) %}
  {% set action = clause.get('action') %}
  {% set mode = 'assign' if clause.get('set_expressions') else clause.get('mode', 'by_name') %}
  {% if action in ('delete', 'do_nothing') %}
    {{ return(action | replace('_', ' ')) }}
  {% elif action == 'error' %}
    {{ return('error ' ~ (_text_literal(clause.error_message) if clause.get('error_message') else '')) }}
  {% elif action not in ('update', 'insert') or mode not in ('by_name', 'by_position', 'star', 'explicit', 'assign') %}
    {% do exceptions.raise_compiler_error('merge_clauses cannot use ' ~ clause ~ '. The action is update, insert, delete, do_nothing'
      ~ ' or error, and the mode is by_name, by_position, star or explicit.') %}
  {% elif mode in ('by_name', 'by_position') %}
    {{ return(action ~ ' ' ~ mode | replace('_', ' ')) }}
  {% elif mode == 'star' %}
    {{ return('update set *' if action == 'update' else 'insert *') }}
  {% elif action == 'insert' %}
    {% set insert = clause.get('insert', {}) %}
    {{ return('insert (' ~ insert.get('columns', []) | join(', ') ~ ') values (' ~ insert.get('values', []) | join(', ') ~ ')') }}
  {% endif %}
  {% set update = clause if mode == 'assign' else clause.get('update', {}) %}
  {% set copied = [] if mode == 'assign' else get_merge_update_columns(update.get('include'), update.get('exclude'), dest_columns) %}
  {{ return('update set ' ~ _merge_assignments(update.get('set_expressions') or {}, copied) | join(', ')) }}
{% endmacro %}

{% macro _merge_assignments(expressions, copied) %}
  {% set assignments = [] %}
  {% for name, value in expressions.items() %}{% do assignments.append(name ~ ' = ' ~ value) %}{% endfor %}
  {% for name in copied if name.strip('"') not in expressions %}{% do assignments.extend(_copied_from_source([name])) %}{% endfor %}
  {{ return(assignments) }}
{% endmacro %}

{% macro validate_merge_config(config, target_relation=none) -%}
  {%- set shorthands = {
    'merge_update_condition': 'text', 'merge_insert_condition': 'text', 'merge_update_set_expressions': 'a mapping',
    'merge_update_columns': 'a list', 'merge_exclude_columns': 'a list',
  } -%}
  {%- set shapes = dict(shorthands, merge_on_using_columns='a list', merge_returning_columns='a list', merge_clauses='a mapping') -%}
  {%- for name, shape in shapes.items() if config.get(name) is not none -%}
    {%- do _require_shape(name, config.get(name), shape) -%}
  {%- endfor -%}
  {%- set clauses = config.get('merge_clauses') -%}
  {%- if clauses is none %}{% do return('') %}{% endif -%}
  {%- for name in shorthands if config.get(name) -%}
    {%- do exceptions.raise_compiler_error('merge_clauses describes the whole merge, so ' ~ name ~ ' cannot be set beside it.') -%}
  {%- endfor -%}
  {%- for name in ['when_matched', 'when_not_matched'] if name in clauses -%}
    {%- do _require_shape('merge_clauses.' ~ name, clauses[name] or none, 'a list') -%}
    {%- for clause in clauses[name] %}{% do _require_shape('Each entry of merge_clauses.' ~ name, clause, 'a mapping') %}{% endfor -%}
  {%- else -%}
    {%- do exceptions.raise_compiler_error('merge_clauses needs when_matched, when_not_matched or both.') -%}
  {%- endfor -%}
{%- endmacro %}

{% macro _require_shape(name, value, shape) %}
  {% set actual = 'text' if value is string else 'a mapping' if value is mapping else 'a list' if value is sequence else none %}
  {% if actual != shape %}{% do exceptions.raise_compiler_error(name ~ ' must be ' ~ shape ~ ', but it is ' ~ value ~ '.') %}{% endif %}
{% endmacro %}
