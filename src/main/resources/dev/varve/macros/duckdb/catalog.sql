{# A temporary table lives outside every schema, and its name holds the time so that no two meet. #}
{% macro duckdb__make_temp_relation(base_relation, suffix) %}
  {{ return(base_relation.with_suffix(suffix ~ py_current_timestring()).replace_path(database=none, schema=none)) }}
{% endmacro %}

{% macro duckdb___described_columns_sql() %}
  select
    database_name as table_database,
    schema_name as table_schema,
    table_name,
    holders.table_type,
    holders.comment as table_comment,
    column_name,
    column_index,
    data_type as column_type,
    fields.comment as column_comment,
    cast(null as varchar) as table_owner
  from duckdb_columns() fields
  join (
    select table_oid, 'BASE TABLE' as table_type, comment from duckdb_tables()
    union all
    select view_oid, 'VIEW', comment from duckdb_views()
  ) holders using (table_oid)
{% endmacro %}

{% macro location_exists(location) %}{{ return(adapter.location_exists(location)) }}{% endmacro %}
