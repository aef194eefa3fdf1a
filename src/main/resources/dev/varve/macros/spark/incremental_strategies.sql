{# The incremental strategies on Spark. Each stores its rows in one statement, and so in one commit. #}

{% macro spark__get_incremental_merge_sql(arg_dict) %}
  {% do _require_merge(adapter.read_file_format(arg_dict.target_relation)) %}
  {{ return(default__get_incremental_merge_sql(arg_dict)) }}
{% endmacro %}

{# With partition_by it replaces the partitions that the new rows fall in, and without it the whole table. #}
{% macro spark__get_incremental_insert_overwrite_sql(arg_dict) -%}
{%- set names = get_quoted_csv(get_list_of_column_names(arg_dict.dest_columns)) -%}
{%- if _overwritten_by(arg_dict.target_relation) -%}
set spark.sql.sources.partitionOverwriteMode = dynamic;
{% endif -%}
insert overwrite {{ arg_dict.target_relation }} ({{ names }})
select {{ names }} from {{ arg_dict.temp_relation }}
{%- endmacro %}

{% macro spark__get_incremental_microbatch_sql(arg_dict) %}
  {% if model.batch %}{% do _spare_other_batches(arg_dict) %}{% endif %}
  {{ return(get_incremental_insert_overwrite_sql(arg_dict)) }}
{% endmacro %}

{# The table's own partitioning, which is what decides the rows that an overwrite replaces. #}
{% macro _overwritten_by(table) %}
  {% if not config.get('partition_by') %}{{ return([]) }}{% endif %}
  {% set fields = adapter.read_partitioning(table) %}
  {% if not fields %}
    {% do exceptions.raise_compiler_error(
      table ~ ' was made without partitions, so overwriting some would replace all its rows. Rebuild it with --full-refresh to apply partition_by.') %}
  {% endif %}
  {{ return(fields) }}
{% endmacro %}

{# Fails where a partition holds more than one batch, since each would wipe out the others' rows. #}
{% macro _spare_other_batches(given) %}
  {% set column, sizes = config.get('event_time'), ['hour', 'day', 'month', 'year'] %}
  {% set fields = _overwritten_by(given.target_relation) %}
  {% if column | lower not in get_list_of_column_names(given.dest_columns) | map('lower') %}{{ return('') }}{% endif %}
  {% for size in sizes[:sizes.index(config.get('batch_size')) + 1] if (size ~ 's(' ~ column ~ ')') | lower in fields | map('lower') %}
    {{ return('') }}
  {% endfor %}
  {% set outside %}({{ column }} < timestamp '{{ model.batch.event_time_start }}' or {{ column }} >= timestamp '{{ model.batch.event_time_end }}'){% endset %}
  {% set lost %}
    select 1 from ({{ _in_partitions_of(given, fields, 'semi') }}) where {{ outside }}
      and not exists (select 1 from {{ given.temp_relation }} where {{ outside }}) limit 1
  {% endset %}
  {% if run_query(lost).rows %}
    {% do exceptions.raise_compiler_error(
      'The partitions of ' ~ given.target_relation ~ ' (' ~ fields | join(', ') ~ ') hold rows of other batches, which this one would delete. '
      ~ 'Partition by the ' ~ config.get('batch_size') ~ ' of ' ~ column ~ ' in UTC, and rebuild with --full-refresh.') %}
  {% endif %}
{% endmacro %}

{# The stored rows that share a partition with a new row (semi), or that share none (anti). #}
{% macro _in_partitions_of(given, fields, join) -%}
  {%- set values = [] -%}
  {%- for field in fields -%}
    {%- do values.append(_transform_catalog(given.target_relation) ~ 'system.' ~ field if '(' in field else adapter.quote(field.strip('`'))) -%}
  {%- endfor -%}
  select * from {{ given.target_relation }} left {{ join }} join (
    select distinct {% for value in values %}{{ ', ' if not loop.first }}{{ value }} as varve_part_{{ loop.index }}{% endfor %}
    from {{ given.temp_relation }}
  ) on {% for value in values %}{{ ' and ' if not loop.first }}{{ value }} <=> varve_part_{{ loop.index }}{% endfor %}
{%- endmacro %}

{# Iceberg's transforms are functions of the table's catalog. #}
{% macro _transform_catalog(table) %}
  {% set parts = table.render().split('.') %}
  {{ return(parts[0] ~ '.' if parts | length > 2 else '') }}
{% endmacro %}

{#
  What a strategy is about to do, for a contract to check first: a query for the stored rows that will stay, if any do
  and that is known, and one for the new rows as they will be stored, if that is not as they came.
#}
{% macro _foresee_increment(given) %}
  {% set strategy = config.get('incremental_strategy') or 'append' %}
  {% set table, rows = given.target_relation, given.temp_relation %}
  {% if strategy in ['insert_overwrite', 'microbatch'] %}
    {% set fields = _overwritten_by(table) %}
    {{ return(dict(kept=_in_partitions_of(given, fields, 'anti') if fields else none)) }}
  {% elif strategy != 'merge' or not given.unique_key %}
    {{ return(dict(kept='select * from ' ~ table if strategy in ['append', 'merge'] else none)) }}
  {% endif %}
  {% set match = _all_of(_key_matches(given.unique_key) + _as_list(given.incremental_predicates)) %}
  {% set stored, source = table ~ ' as DBT_INTERNAL_DEST', rows ~ ' as DBT_INTERNAL_SOURCE' %}
  {% set kept = 'select * from ' ~ stored ~ ' left anti join ' ~ source ~ ' on ' ~ match %}
  {% set some, but = config.get('merge_update_columns'), config.get('merge_exclude_columns') %}
  {% if not some and not but %}{{ return(dict(kept=kept)) }}{% endif %}
  {% set updated = get_merge_update_columns(some, but, given.dest_columns) | map('replace', '`', '') | map('lower') | list %}
  {% set names, merged = get_list_of_column_names(given.dest_columns), [] %}
  {% for name in names %}
    {% do merged.append(('DBT_INTERNAL_SOURCE.' if name | lower in updated else 'DBT_INTERNAL_DEST.') ~ adapter.quote(name)) %}
  {% endfor %}
  {{ return(dict(kept=kept, changed=
    'select ' ~ merged | join(', ') ~ ' from ' ~ stored ~ ' join ' ~ source ~ ' on ' ~ match
    ~ ' union all select ' ~ get_quoted_csv(names) ~ ' from ' ~ source ~ ' left anti join ' ~ stored ~ ' on ' ~ match)) }}
{% endmacro %}
