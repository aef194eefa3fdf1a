{# Spark's forms of what users' own snapshot strategies and materializations are made of. #}

{% macro spark__snapshot_hash_arguments(args) %}
  {% set texts = [] %}
  {% for part in args %}{% do texts.append("coalesce(cast(" ~ part ~ " as string), '')") %}{% endfor %}
  {{ return('md5(' ~ texts | join(" || '|' || ") ~ ')') }}
{% endmacro %}

{% macro spark__snapshot_merge_sql(target, source, insert_cols) -%}
  {%- set meta = get_snapshot_table_column_names() -%}
  merge into {{ target }} as stored using {{ source }} as staged on staged.{{ meta.dbt_scd_id }} = stored.{{ meta.dbt_scd_id }}
  when matched and staged.dbt_change_type <> 'insert' and {{ _open_end('stored.' ~ meta.dbt_valid_to) }}
    then update set {{ meta.dbt_valid_to }} = staged.{{ meta.dbt_valid_to }}
  when not matched and staged.dbt_change_type = 'insert'
    then insert ({{ insert_cols | join(', ') }}) values ({{ insert_cols | join(', ') }})
{%- endmacro %}
