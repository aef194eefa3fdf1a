{# For users' own snapshot materializations, which write dbt's rows without Varve's checks. The built-in one calls none of these. #}

{% macro build_snapshot_table(strategy, sql) %}{{ return(adapter.dispatch('build_snapshot_table', 'dbt')(strategy, sql)) }}{% endmacro %}

{% macro default__build_snapshot_table(strategy, sql) -%}
  {%- set meta = get_snapshot_table_column_names() -%}
  select *, {{ _new_version_columns(strategy, meta) }}
    {%- if strategy.hard_deletes == 'new_record' %}, 'False' as {{ meta.dbt_is_deleted }}{% endif %}
  from (
  {{ sql }}
  ) source
{%- endmacro %}

{% macro _new_version_columns(strategy, meta) -%}
  {{ strategy.scd_id }} as {{ meta.dbt_scd_id }}
  {%- for name in [meta.dbt_updated_at, meta.dbt_valid_from] %}, {{ strategy.updated_at }} as {{ name }}{% endfor %},
  {{ get_dbt_valid_to_current(strategy, meta) }}
{%- endmacro %}

{% macro get_dbt_valid_to_current(strategy, columns) -%}
  case when false then {{ strategy.updated_at }} else {{ config.get('dbt_valid_to_current') or 'null' }} end as {{ columns.dbt_valid_to }}
{%- endmacro %}

{% macro _unique_key_names(unique_key, qualifier='') %}
  {% if unique_key is string %}{{ return([qualifier ~ 'dbt_unique_key']) }}{% endif %}
  {% set names = [] %}
  {% for part in unique_key %}{% do names.append(qualifier ~ 'dbt_unique_key_' ~ loop.index) %}{% endfor %}
  {{ return(names) }}
{% endmacro %}

{% macro unique_key_fields(unique_key) -%}
  {%- for part, name in zip([unique_key] if unique_key is string else unique_key, _unique_key_names(unique_key)) -%}
    {{ ', ' if not loop.first }}{{ part }} as {{ name }}
  {%- endfor -%}
{%- endmacro %}

{% macro unique_key_join_on(unique_key, identifier, from_identifier) -%}
  {%- for name in _unique_key_names(unique_key) -%}
    {{ ' and ' if not loop.first }}{{ identifier }}.{{ name }} = {{ from_identifier }}.{{ name }}
  {%- endfor -%}
{%- endmacro %}

{% macro unique_key_is_null(unique_key, identifier) %}{{ _unique_key_names(unique_key, identifier ~ '.')[0] }} is null{% endmacro %}

{% macro unique_key_is_not_null(unique_key, identifier) %}not ({{ unique_key_is_null(unique_key, identifier) }}){% endmacro %}

{% macro _open_end(column) -%}
  {%- set marker = config.get('dbt_valid_to_current') -%}
  ({{ column }} is null{% if marker %} or {{ column }} = {{ marker }}{% endif %})
{%- endmacro %}

{% macro snapshot_staging_table(strategy, source_sql, target_relation) %}
  {{ return(adapter.dispatch('snapshot_staging_table', 'dbt')(strategy, source_sql, target_relation)) }}
{% endmacro %}

{# One select for each kind of change, all over the same join of the source and the open versions. #}
{% macro default__snapshot_staging_table(strategy, source_sql, target_relation) -%}
  {%- set meta = get_snapshot_table_column_names() -%}
  {%- set key, now, old, new = strategy.unique_key, snapshot_get_time(), 'snapshotted_data.', 'source_data.' -%}
  {%- set records = strategy.hard_deletes == 'new_record' -%}
  {%- set is_record = 'coalesce(' ~ old ~ meta.dbt_is_deleted ~ " = 'True', false)" if records else 'false' -%}
  {%- set has_old, has_new = unique_key_is_not_null(key, 'snapshotted_data'), unique_key_is_not_null(key, 'source_data') -%}
  {%- set differs = '(' ~ strategy.row_changed ~ ' or ' ~ is_record ~ ')' -%}
  {%- set vanished = has_old ~ ' and not ' ~ has_new ~ ' and not ' ~ is_record -%}
  {%- set kinds = [
    dict(type='insert', when=has_new ~ ' and (not ' ~ has_old ~ ' or ' ~ differs ~ ')', start=new ~ meta.dbt_valid_from, end=new ~ meta.dbt_valid_to, id=new ~ meta.dbt_scd_id),
    dict(type='update', when=has_new ~ ' and ' ~ has_old ~ ' and ' ~ differs, start=new ~ meta.dbt_valid_from, end=new ~ meta.dbt_valid_from, id=old ~ meta.dbt_scd_id)] -%}
  {%- if records or strategy.hard_deletes == 'invalidate' or strategy.invalidate_hard_deletes -%}
    {%- do kinds.append(dict(type='delete', when=vanished, start=now, end=now, id=old ~ meta.dbt_scd_id)) -%}
  {%- endif -%}
  {%- if records -%}
    {%- do kinds.append(dict(type='insert', when=vanished, start=now, end=old ~ meta.dbt_valid_to, id=snapshot_hash_arguments([old ~ meta.dbt_scd_id, now]), copies=true)) -%}
  {%- endif -%}
  {%- set stored = adapter.get_columns_in_relation(target_relation) | map(attribute='name') | list -%}
  {%- set columns = get_columns_in_query(source_sql) -%}
  with source_data as (
    select *, {{ unique_key_fields(key) }}, {{ _new_version_columns(strategy, meta) }} from (
    {{ source_sql }}
    ) source
  ), snapshotted_data as (
    select *, {{ unique_key_fields(key) }} from {{ target_relation }} where {{ _open_end(meta.dbt_valid_to) }}
  )
  {%- for kind in kinds %}
  {{ 'union all' if not loop.first }}
  select '{{ kind.type }}' as dbt_change_type,
    {% for name in columns %}{{ old if kind.copies and name in stored else new }}{{ adapter.quote(name) }}, {% endfor %}
    {{ _unique_key_names(key, old if kind.copies else new) | join(', ') }},
    {{ kind.start }} as {{ meta.dbt_updated_at }}, {{ kind.start }} as {{ meta.dbt_valid_from }},
    {{ kind.end }} as {{ meta.dbt_valid_to }}, {{ kind.id }} as {{ meta.dbt_scd_id }}
    {%- if records %}, '{{ 'True' if kind.copies else 'False' }}' as {{ meta.dbt_is_deleted }}{% endif %}
  from source_data full join snapshotted_data on {{ unique_key_join_on(key, 'snapshotted_data', 'source_data') }}
  where {{ kind.when }}
  {%- endfor %}
{%- endmacro %}

{% macro build_snapshot_staging_table(strategy, sql, target_relation) %}
  {% set staging = make_temp_relation(target_relation) %}
  {% do _run_statement('build_snapshot_staging_relation', create_table_as(true, staging, snapshot_staging_table(strategy, sql, target_relation))) %}
  {{ return(staging) }}
{% endmacro %}

{% macro snapshot_merge_sql(target, source, insert_cols) %}
  {{ return(adapter.dispatch('snapshot_merge_sql', 'dbt')(target, source, insert_cols)) }}
{% endmacro %}

{% macro default__snapshot_merge_sql(target, source, insert_cols) -%}
  {%- set meta = get_snapshot_table_column_names() -%}
  {%- set names = insert_cols | join(', ') -%}
  update {{ target }} as stored set {{ meta.dbt_valid_to }} = staged.{{ meta.dbt_valid_to }}
  from {{ source }} staged
  where staged.dbt_change_type <> 'insert' and staged.{{ meta.dbt_scd_id }} = stored.{{ meta.dbt_scd_id }}
    and {{ _open_end('stored.' ~ meta.dbt_valid_to) }};
  insert into {{ target }} ({{ names }}) select {{ names }} from {{ source }} where dbt_change_type = 'insert';
{%- endmacro %}

{% macro post_snapshot(staging_relation) %}{{ return(adapter.dispatch('post_snapshot', 'dbt')(staging_relation)) }}{% endmacro %}

{# The staging table is temporary, and goes with its session. #}
{% macro default__post_snapshot(staging_relation) %}{% endmacro %}

{% macro _type_of_column(sql, name) %}
  {% set found = get_column_schema_from_query(sql) | selectattr('name', 'in', [name, name | upper]) | list %}
  {{ return(found[0].dtype if found else none) }}
{% endmacro %}

{% macro get_updated_at_column_data_type(snapshot_sql) %}{{ return(_type_of_column(snapshot_sql, 'dbt_updated_at')) }}{% endmacro %}

{% macro get_snapshot_get_time_data_type() %}{{ return(_type_of_column('select ' ~ snapshot_get_time() ~ ' as run_time', 'run_time')) }}{% endmacro %}

{% macro check_time_data_types(sql) %}
  {% set types = [get_snapshot_get_time_data_type(), get_updated_at_column_data_type(sql)] %}
  {% if none not in types and types[0] != types[1] %}{% do exceptions.warn_snapshot_timestamp_data_types(*types) %}{% endif %}
{% endmacro %}
