{# The columns of relations and of queries. #}

{% macro get_columns_in_relation(relation) %}
  {{ return(adapter.dispatch('get_columns_in_relation', 'dbt')(relation)) }}
{% endmacro %}

{% macro default__get_columns_in_relation(relation) %}
  {{ return(sql_convert_columns_in_relation(adapter.read_columns(relation))) }}
{% endmacro %}

{# Each row holds a name and a type, then perhaps a length, a precision and a scale. #}
{% macro sql_convert_columns_in_relation(table) %}
  {% set converted = [] %}
  {% for fields in table %}{% do converted.append(api.Column(*fields)) %}{% endfor %}
  {{ return(converted) }}
{% endmacro %}

{% macro get_list_of_column_names(columns) %}{{ return(columns | map(attribute='name') | list) }}{% endmacro %}

{% macro get_quoted_csv(column_names) -%}
  {% for name in column_names %}{{ ', ' if not loop.first }}{{ adapter.quote(name) }}{% endfor %}
{%- endmacro %}

{% macro get_empty_subquery_sql(select_sql, select_sql_header=none) %}
  {{ return(adapter.dispatch('get_empty_subquery_sql', 'dbt')(select_sql, select_sql_header)) }}
{% endmacro %}

{% macro default__get_empty_subquery_sql(select_sql, select_sql_header=none) -%}
{{ select_sql_header or '' }}
select * from (
{{ select_sql }}
) as __dbt_sbq where false limit 0
{% endmacro %}

{% macro get_empty_schema_sql(columns) %}{{ return(adapter.dispatch('get_empty_schema_sql', 'dbt')(columns)) }}{% endmacro %}

{# A row of nulls that has the declared names and types. #}
{% macro default__get_empty_schema_sql(columns) -%}
  {%- set untyped = columns.values() | rejectattr('data_type') | map(attribute='name') | list -%}
  {%- if untyped %}{% do exceptions.column_type_missing(untyped) %}{% endif -%}
  select {% for declared in columns.values() -%}
    {{ ', ' if not loop.first }}{{ cast('null', declared.data_type) }} as {{ adapter.quote(declared.name) if declared.get('quote') else declared.name }}
  {%- endfor %}
{% endmacro %}

{% macro get_column_schema_from_query(select_sql, select_sql_header=none) %}
  {% if select_sql_header %}{% do adapter.execute(select_sql_header) %}{% endif %}
  {{ return(adapter.get_column_schema_from_query(get_empty_subquery_sql(select_sql))) }}
{% endmacro %}

{% macro get_columns_in_query(select_sql) %}{{ return(adapter.dispatch('get_columns_in_query', 'dbt')(select_sql)) }}{% endmacro %}

{% macro default__get_columns_in_query(select_sql) %}
  {{ return(run_query(get_empty_subquery_sql(select_sql)).column_names | list if execute else []) }}
{% endmacro %}

{% macro alter_column_type(relation, column_name, new_column_type) %}
  {{ return(adapter.dispatch('alter_column_type', 'dbt')(relation, column_name, new_column_type)) }}
{% endmacro %}

{# Going through a second column works even where views read the old one: they are dropped with it, as in a rebuild. #}
{% macro default__alter_column_type(relation, column_name, new_column_type) -%}
  {%- set table = relation.render() -%}
  {%- set old, new = adapter.quote(column_name), adapter.quote(column_name ~ '__dbt_alter') -%}
  {%- for step in [
    'alter table ' ~ table ~ ' add column ' ~ new ~ ' ' ~ new_column_type,
    'update ' ~ table ~ ' set ' ~ new ~ ' = ' ~ old,
    'alter table ' ~ table ~ ' drop column ' ~ old ~ ' cascade',
    'alter table ' ~ table ~ ' rename column ' ~ new ~ ' to ' ~ old,
  ] -%}
    {% call statement('alter_column_type') %}{{ step }}{% endcall %}
  {%- endfor -%}
{%- endmacro %}

{% macro alter_relation_add_remove_columns(relation, add_columns=none, remove_columns=none) %}
  {{ return(adapter.dispatch('alter_relation_add_remove_columns', 'dbt')(relation, add_columns, remove_columns)) }}
{% endmacro %}

{# One change a statement, which every warehouse accepts. #}
{% macro default__alter_relation_add_remove_columns(relation, add_columns, remove_columns) -%}
  {%- set alter = 'alter ' ~ (relation.type or 'table') ~ ' ' ~ relation.render() -%}
  {%- for added in add_columns or [] -%}
    {%- do run_query(alter ~ ' add column ' ~ adapter.quote(added.name) ~ ' ' ~ added.data_type) -%}
  {%- endfor -%}
  {%- for removed in remove_columns or [] -%}
    {%- do run_query(alter ~ ' drop column ' ~ adapter.quote(removed.name)) -%}
  {%- endfor -%}
{%- endmacro %}

{% macro create_columns(relation, columns) %}{{ return(adapter.dispatch('create_columns', 'dbt')(relation, columns)) }}{% endmacro %}

{% macro default__create_columns(relation, columns) %}{% do alter_relation_add_remove_columns(relation, columns) %}{% endmacro %}

{% macro format_columns(columns) %}
  {% set formatted = [] %}
  {% for column in columns %}{% do formatted.append(adapter.dispatch('format_column', 'dbt')(column)) %}{% endfor %}
  {{ return(formatted) }}
{% endmacro %}

{% macro default__format_column(column) %}
  {{ return(dict(name=column.name, data_type=column.dtype, formatted=column.name | lower ~ ' ' ~ column.dtype)) }}
{% endmacro %}
