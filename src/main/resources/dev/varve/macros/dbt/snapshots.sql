{# What users' own snapshot strategies are made of. A run calls the first two as well, so overriding them takes effect. #}

{% macro snapshot_get_time() %}{{ return(adapter.dispatch('snapshot_get_time', 'dbt')()) }}{% endmacro %}

{% macro default__snapshot_get_time() %}cast({{ current_timestamp() | trim }} as timestamp){% endmacro %}

{% macro snapshot_hash_arguments(args) %}{{ return(adapter.dispatch('snapshot_hash_arguments', 'dbt')(args)) }}{% endmacro %}

{% macro default__snapshot_hash_arguments(args) %}
  {% set texts = [] %}
  {% for part in args %}{% do texts.append("coalesce(cast(" ~ part ~ " as varchar), '')") %}{% endfor %}
  {{ return('md5(' ~ texts | join(" || '|' || ") ~ ')') }}
{% endmacro %}

{% macro snapshot_string_as_time(timestamp) %}{{ return(adapter.dispatch('snapshot_string_as_time', 'dbt')(timestamp)) }}{% endmacro %}

{% macro default__snapshot_string_as_time(timestamp) %}cast({{ _text_literal(timestamp | string) }} as timestamp){% endmacro %}

{% macro get_true_sql() %}{{ return(adapter.dispatch('get_true_sql', 'dbt')()) }}{% endmacro %}

{% macro default__get_true_sql() %}TRUE{% endmacro %}

{% macro get_snapshot_table_column_names() %}
  {% set renamed = config.get('snapshot_meta_column_names') or {} %}
  {% set names = {} %}
  {% for role in ['valid_to', 'valid_from', 'scd_id', 'updated_at', 'is_deleted'] %}
    {% do names.update({'dbt_' ~ role: renamed.get('dbt_' ~ role) or 'dbt_' ~ role}) %}
  {% endfor %}
  {{ return(names) }}
{% endmacro %}

{% macro strategy_dispatch(name) %}
  {% set path = name.split('.', 1) %}
  {% set wanted = 'snapshot_' ~ path[-1] ~ '_strategy' %}
  {% set home = context.get(path[0], {}) if path | length == 2 else context %}
  {% if wanted in home %}{{ return(home[wanted]) }}{% endif %}
  {% do exceptions.raise_compiler_error("There is no snapshot strategy '" ~ name ~ "'. Use timestamp or check, or define the macro " ~ wanted ~ '.') %}
{% endmacro %}

{% macro snapshot_timestamp_strategy(node, snapshotted_rel, current_rel, model_config, target_exists) %}
  {% set seen = snapshotted_rel ~ '.' ~ get_snapshot_table_column_names().dbt_updated_at %}
  {% set updated_at = config.get('updated_at') %}
  {{ return(_snapshot_strategy(updated_at, '(' ~ current_rel ~ '.' ~ updated_at ~ ' > ' ~ seen ~ ')')) }}
{% endmacro %}

{% macro snapshot_check_strategy(node, snapshotted_rel, current_rel, model_config, target_exists) %}
  {% set any_new, columns = snapshot_check_all_get_existing_columns(node, target_exists, config.get('check_cols')) %}
  {% set differences = [get_true_sql() if any_new else 'false'] %}
  {% for column in columns %}
    {% do differences.append(current_rel ~ '.' ~ column ~ ' is distinct from ' ~ snapshotted_rel ~ '.' ~ column) %}
  {% endfor %}
  {{ return(_snapshot_strategy(config.get('updated_at') or snapshot_get_time(), '(' ~ differences | join(' or ') ~ ')')) }}
{% endmacro %}

{% macro _snapshot_strategy(updated_at, row_changed) %}
  {% set key = config.get('unique_key') %}
  {% set deletes = adapter.get_hard_deletes_behavior(config) %}
  {{ return(dict(
    unique_key=key, updated_at=updated_at, row_changed=row_changed,
    scd_id=snapshot_hash_arguments(([key] if key is string else key) + [updated_at]),
    hard_deletes=deletes, invalidate_hard_deletes=(deletes == 'invalidate'))) }}
{% endmacro %}

{# Whether a checked column is new to the table, and the quoted names of those that are not. #}
{% macro snapshot_check_all_get_existing_columns(node, target_exists, check_cols_config='all') %}
  {% if not target_exists %}{{ return((false, [])) }}{% endif %}
  {% set items = '*' if check_cols_config == 'all' else check_cols_config | join(', ') %}
  {% set checked = get_columns_in_query('select ' ~ items ~ ' from (\n' ~ node.compiled_code ~ '\n) source') %}
  {% set stored = adapter.get_columns_in_relation(this) | map(attribute='name') | list %}
  {% set known = [] %}
  {% for name in checked if name in stored %}{% do known.append(adapter.quote(name)) %}{% endfor %}
  {{ return((known | length < checked | length, known)) }}
{% endmacro %}
