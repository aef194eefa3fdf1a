{# Names are cut to fit. Projects override this one macro to change how, for all three kinds of passing relation. #}
{% macro postgres__make_relation_with_suffix(base_relation, suffix, dstring) %}
  {{ return(base_relation.with_suffix(suffix ~ (py_current_timestring()[8:] if dstring else ''))) }}
{% endmacro %}

{% macro postgres__make_intermediate_relation(base_relation, suffix) %}
  {{ return(postgres__make_relation_with_suffix(base_relation, suffix, false)) }}
{% endmacro %}

{% macro postgres__make_backup_relation(base_relation, backup_relation_type, suffix) %}
  {{ return(postgres__make_relation_with_suffix(base_relation, suffix, false).incorporate(type=backup_relation_type)) }}
{% endmacro %}

{# A temporary table lives outside every schema, and its name holds the time so that no two meet. #}
{% macro postgres__make_temp_relation(base_relation, suffix) %}
  {{ return(postgres__make_relation_with_suffix(base_relation, suffix, true).replace_path(database=none, schema=none)) }}
{% endmacro %}

{# A connection sees one database, and schemas are named without it. #}
{% macro postgres__create_schema(relation) %}{{ return(default__create_schema(_in_this_database(relation))) }}{% endmacro %}

{% macro postgres__drop_schema(relation) %}{{ return(default__drop_schema(_in_this_database(relation))) }}{% endmacro %}

{% macro _in_this_database(relation) %}
  {% if relation.database %}{% do adapter.verify_database(relation.database) %}{% endif %}
  {{ return(relation.include(database=false)) }}
{% endmacro %}

{% macro postgres__information_schema_name(database) %}information_schema{% endmacro %}

{% macro postgres___described_columns_sql() %}
  select
    cast(current_database() as text) as table_database,
    nspname as table_schema,
    relname as table_name,
    case relkind when 'm' then 'MATERIALIZED VIEW' when 'v' then 'VIEW' else 'BASE TABLE' end as table_type,
    obj_description(attrelid, 'pg_class') as table_comment,
    attname as column_name,
    attnum as column_index,
    format_type(atttypid, atttypmod) as column_type,
    col_description(attrelid, attnum) as column_comment,
    pg_get_userbyid(relowner) as table_owner
  from pg_attribute
  join pg_class on pg_class.oid = attrelid
  join pg_namespace on pg_namespace.oid = relnamespace
  where attnum > 0 and not attisdropped and relpersistence <> 't' and relkind in ('r', 'p', 'f', 'v', 'm')
{% endmacro %}
