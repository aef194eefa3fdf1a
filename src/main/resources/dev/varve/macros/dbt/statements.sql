{# Running SQL from a template, and keeping what it returned under a name for load_result. #}

{% macro statement(name=none, fetch_result=false, auto_begin=true, language='sql') -%}
  {%- if not execute -%}
    {%- do return('') -%}
  {%- elif language != 'sql' -%}
    {%- do exceptions.raise_not_implemented('Varve runs statements written in SQL, not in ' ~ language ~ '.') -%}
  {%- endif -%}
  {%- set text = caller() -%}
  {%- if name == 'main' %}{% do write(text) %}{% endif -%}
  {%- set response, rows = adapter.execute(text, auto_begin, fetch_result) -%}
  {%- if name is not none %}{% do store_result(name, response, rows) %}{% endif -%}
{%- endmacro %}

{% macro noop_statement(name=none, message=none, code=none, rows_affected=none, res=none) -%}
  {%- set text = caller() -%}
  {%- if name == 'main' %}{% do write(text) %}{% endif -%}
  {%- if name is not none %}{% do store_raw_result(name, message, code, rows_affected, res) %}{% endif -%}
{%- endmacro %}

{# While the project is parsed nothing runs, and the result is undefined. #}
{% macro run_query(sql) %}
  {% call statement('run_query_statement', fetch_result=true, auto_begin=false) %}{{ sql }}{% endcall %}
  {{ return(load_result('run_query_statement').table) }}
{% endmacro %}

{% macro validate_sql(sql) %}{{ return(adapter.dispatch('validate_sql', 'dbt')(sql)) }}{% endmacro %}

{% macro default__validate_sql(sql) %}
  {% call statement('validate_sql') %}explain {{ sql }}{% endcall %}
  {{ return(load_result('validate_sql')) }}
{% endmacro %}

{% macro get_show_sql(compiled_code, sql_header, limit) -%}
{{ sql_header or '' }}
{{ get_limit_subquery_sql(compiled_code, limit) }}
{%- endmacro %}

{% macro get_limit_subquery_sql(sql, limit) %}{{ return(adapter.dispatch('get_limit_sql', 'dbt')(sql, limit)) }}{% endmacro %}

{% macro default__get_limit_sql(sql, limit) -%}
{{ sql }}
{{ 'limit ' ~ limit if limit is not none }}
{%- endmacro %}
