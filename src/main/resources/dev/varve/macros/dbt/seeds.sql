{# The steps of loading a seed, for materializations that users write and for projects that override one of them.
   Otherwise Varve streams the file and calls none of these. #}

{% macro create_csv_table(model, agate_table) -%}
  {{ return(adapter.dispatch('create_csv_table', 'dbt')(model, agate_table)) }}
{%- endmacro %}

{% macro default__create_csv_table(model, agate_table) %}
  {% set declared = model['config'].get('column_types') or {} %}
  {% set definitions = [] %}
  {% for name in agate_table.column_names %}
    {% set column = adapter.quote_seed_column(name, model['config'].get('quote_columns')) %}
    {% do definitions.append(column ~ ' ' ~ (declared.get(name) or adapter.convert_type(agate_table, loop.index0))) %}
  {% endfor %}
  {% set ddl = 'create table ' ~ this.render() ~ ' (' ~ definitions | join(', ') ~ ')' %}
  {% do adapter.execute(ddl, auto_begin=true) %}
  {% do adapter.cache_added(this.incorporate(type='table')) %}
  {{ return(ddl) }}
{% endmacro %}

{% macro reset_csv_table(model, full_refresh, old_relation, agate_table) -%}
  {{ return(adapter.dispatch('reset_csv_table', 'dbt')(model, full_refresh, old_relation, agate_table)) }}
{%- endmacro %}

{% macro default__reset_csv_table(model, full_refresh, old_relation, agate_table) %}
  {% if not full_refresh %}
    {% do adapter.truncate_relation(old_relation) %}
    {{ return('truncate table ' ~ old_relation.render()) }}
  {% endif %}
  {% do adapter.drop_relation(old_relation) %}
  {{ return(create_csv_table(model, agate_table)) }}
{% endmacro %}

{% macro load_csv_rows(model, agate_table) -%}
  {{ return(adapter.dispatch('load_csv_rows', 'dbt')(model, agate_table)) }}
{%- endmacro %}

{% macro default__load_csv_rows(model, agate_table) %}
  {{ return(_insert_csv_rows(model, agate_table, [get_binding_char() | trim] * (agate_table.column_names | length))) }}
{% endmacro %}

{# Takes the SQL for each value of a row, and gives the first of the statements that it ran. #}
{% macro _insert_csv_rows(model, agate_table, row_sql) %}
  {% set head = 'insert into ' ~ this.render() ~ ' (' ~ get_seed_column_quoted_csv(model, agate_table.column_names) ~ ') values ' %}
  {% set placeholders = '(' ~ row_sql | join(', ') ~ ')' %}
  {% set sent = namespace(first='') %}
  {% for rows in agate_table.rows | batch(get_batch_size()) %}
    {% set cells = [] %}
    {% for row in rows %}{% do cells.extend(row) %}{% endfor %}
    {% set insert = head ~ ([placeholders] * (rows | length)) | join(', ') %}
    {% do adapter.add_query(insert, bindings=cells, abridge_sql_log=true) %}
    {% set sent.first = sent.first or insert %}
  {% endfor %}
  {{ return(sent.first) }}
{% endmacro %}

{% macro get_csv_sql(create_or_truncate_sql, insert_sql) -%}
  {{ return(adapter.dispatch('get_csv_sql', 'dbt')(create_or_truncate_sql, insert_sql)) }}
{%- endmacro %}

{% macro default__get_csv_sql(create_or_truncate_sql, insert_sql) %}
  {{ return(create_or_truncate_sql ~ ';\n' ~ insert_sql) }}
{% endmacro %}

{% macro get_seed_column_quoted_csv(model, column_names) %}
  {%- for name in column_names -%}
    {{ adapter.quote_seed_column(name, model['config'].get('quote_columns')) }}{{ '' if loop.last else ', ' }}
  {%- endfor -%}
{% endmacro %}

{% macro get_batch_size() %}{{ return(adapter.dispatch('get_batch_size', 'dbt')()) }}{% endmacro %}

{% macro default__get_batch_size() %}{{ return(10000) }}{% endmacro %}

{% macro get_binding_char() %}{{ return(adapter.dispatch('get_binding_char', 'dbt')()) }}{% endmacro %}

{% macro default__get_binding_char() %}{{ return('%s') }}{% endmacro %}

{% macro _load_seed_with_macros(old_relation, full_refresh) %}
  {% set table = load_agate_table() %}
  {% set prepared = reset_csv_table(model, full_refresh, old_relation, table) if old_relation else create_csv_table(model, table) %}
  {{ return(get_csv_sql(prepared, load_csv_rows(model, table))) }}
{% endmacro %}
