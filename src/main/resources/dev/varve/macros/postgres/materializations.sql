{# Tables, incremental strategies, indexes, grants and comments on PostgreSQL. #}

{% macro postgres__create_table_as(temporary, relation, sql) %}
  {% if config.get('unlogged') and not temporary %}{{ return(_table_sql('create unlogged', relation, sql)) }}{% endif %}
  {{ return(default__create_table_as(temporary, relation, sql)) }}
{% endmacro %}

{# There is no `create or replace table`. #}
{% macro postgres__get_replace_table_sql(relation, sql) %}{{ get_replace_sql(relation, relation, sql) }}{% endmacro %}

{% macro postgres__get_incremental_default_sql(arg_dict) -%}
  {{ (get_incremental_delete_insert_sql if arg_dict.unique_key else get_incremental_append_sql)(arg_dict) }}
{%- endmacro %}

{% macro postgres__get_incremental_microbatch_sql(arg_dict) %}
  {% if not arg_dict.unique_key %}
    {% do exceptions.raise_compiler_error('On PostgreSQL each batch of a microbatch model is merged, so the model needs a unique_key.') %}
  {% endif %}
  {{ return(get_incremental_merge_sql(arg_dict)) }}
{% endmacro %}

{% macro postgres__get_create_index_sql(relation, index_dict) %}
  {% set index = adapter.parse_index(index_dict) %}
  {{ return(_index_sql(relation, index, index.type)) }}
{% endmacro %}

{% macro postgres__get_show_indexes_sql(relation) -%}
  select own.relname as name, amname as method, indisunique as "unique",
    (select string_agg(attname, ',' order by attnum) from pg_attribute where attrelid = indexrelid) as column_names
  from pg_index
  join pg_class own on own.oid = indexrelid
  join pg_am on pg_am.oid = own.relam
  where indrelid = to_regclass({{ _text_literal(relation.include(database=false)) }})
  order by name
{%- endmacro %}

{# Privileges belong to the relation and go when it is replaced. #}
{% macro postgres__copy_grants() %}{{ return(false) }}{% endmacro %}

{# The information schema leaves out materialized views, so this reads the relation's own list. #}
{% macro postgres__get_show_grant_sql(relation) -%}
  select coalesce(cast(holder.rolname as text), 'PUBLIC') as grantee, privilege_type
  from pg_class
  cross join aclexplode(relacl) given
  left join pg_roles holder on holder.oid = given.grantee
  where pg_class.oid = to_regclass({{ _text_literal(relation.include(database=false)) }})
    and pg_get_userbyid(given.grantor) = current_role and holder.rolname is distinct from current_role
{%- endmacro %}

{% macro postgres__alter_relation_comment(relation, comment) -%}
  {{ default__alter_relation_comment(relation, comment, postgres_escape_comment) }}
{%- endmacro %}

{% macro postgres__alter_column_comment(relation, column_dict) -%}
  {{ default__alter_column_comment(relation, column_dict, postgres_escape_comment) }}
{%- endmacro %}

{% macro postgres_escape_comment(comment) %}{{ _text_literal(comment) }}{% endmacro %}
