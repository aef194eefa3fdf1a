{# DuckDB's forms of the cross-database macros. Packages call some of them by these names. #}

{% macro duckdb__current_timestamp() -%}
  now()
{%- endmacro %}

{% macro duckdb__any_value(expression) -%}
  first({{ expression }})
{%- endmacro %}

{% macro duckdb__dateadd(datepart, interval, from_date_or_timestamp) -%}
  ({{ from_date_or_timestamp }} + interval '1 {{ datepart }}' * cast({{ interval }} as bigint))
{%- endmacro %}

{% macro duckdb__datediff(first_date, second_date, datepart) -%}
  {%- if datepart == 'week' -%}
    cast({{ dbt._weeks_between(first_date, second_date) }} as bigint)
  {%- else -%}
    date_diff('{{ datepart }}', cast({{ first_date }} as timestamp), cast({{ second_date }} as timestamp))
  {%- endif -%}
{%- endmacro %}

{% macro duckdb__last_day(date, datepart) -%}
  {{ dbt.default_last_day(date, datepart) }}
{%- endmacro %}

{% macro duckdb__listagg(measure, delimiter_text, order_by_clause, limit_num) -%}
  {{ dbt.default__listagg(measure, delimiter_text, order_by_clause, limit_num) }}
{%- endmacro %}

{# A part that does not exist is null. #}
{% macro duckdb__split_part(string_text, delimiter_text, part_number) -%}
  list_extract(string_split({{ string_text }}, {{ delimiter_text }}), {{ part_number }})
{%- endmacro %}

{% macro duckdb__generate_series(upper_bound) -%}
  select generated_number from generate_series(1, {{ upper_bound }}) as series (generated_number)
{%- endmacro %}
