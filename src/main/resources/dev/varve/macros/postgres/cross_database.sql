{# PostgreSQL's forms of the cross-database macros. Packages call some of them by these names. #}

{% macro postgres__current_timestamp() -%}
  now()
{%- endmacro %}

{% macro postgres__current_timestamp_backcompat() -%}
  cast(current_timestamp as {{ dbt.type_timestamp() }})
{%- endmacro %}

{% macro postgres__current_timestamp_in_utc_backcompat() -%}
  cast(current_timestamp at time zone 'utc' as {{ dbt.type_timestamp() }})
{%- endmacro %}

{# any_value came with PostgreSQL 16. #}
{% macro postgres__any_value(expression) -%}
  min({{ expression }})
{%- endmacro %}

{% macro postgres__dateadd(datepart, interval, from_date_or_timestamp) -%}
  {%- set step = '3 month' if datepart | lower == 'quarter' else '1 ' ~ datepart -%}
  {{ from_date_or_timestamp }} + (interval '{{ step }}' * ({{ interval }}))
{%- endmacro %}

{# Days and weeks are integers and the rest are floats, as they are with dbt. #}
{% macro postgres__datediff(first_date, second_date, datepart) -%}
  {%- set part = datepart | lower -%}
  {%- set in_a_year = {'year': 1, 'quarter': 4, 'month': 12} -%}
  {%- set seconds = {'hour': 3600, 'minute': 60, 'second': 1, 'millisecond': '0.001', 'microsecond': '0.000001'} -%}
  {%- set first, second = 'cast(' ~ first_date ~ ' as timestamp)', 'cast(' ~ second_date ~ ' as timestamp)' -%}
  {%- if part == 'day' -%}
    (cast({{ second_date }} as date) - cast({{ first_date }} as date))
  {%- elif part == 'week' -%}
    ({{ dbt._weeks_between(first_date, second_date) }})
  {%- elif part in in_a_year -%}
    ((date_part('year', {{ second }}) - date_part('year', {{ first }})) * {{ in_a_year[part] }}
    {%- if part != 'year' %} + date_part('{{ part }}', {{ second }}) - date_part('{{ part }}', {{ first }}){% endif %})
  {%- elif part in seconds -%}
    cast(extract(epoch from date_trunc('{{ part }}', {{ second }}) - date_trunc('{{ part }}', {{ first }}))
      / {{ seconds[part] }} as double precision)
  {%- else -%}
    {%- do exceptions.raise_compiler_error(
      "datediff cannot count in '" ~ datepart ~ "'. Use one of: "
      ~ (in_a_year | list + ['week', 'day'] + seconds | list) | join(', ')) -%}
  {%- endif -%}
{%- endmacro %}

{% macro postgres__last_day(date, datepart) -%}
  {{ dbt.default_last_day(date, datepart) }}
{%- endmacro %}

{% macro postgres__listagg(measure, delimiter_text, order_by_clause, limit_num) -%}
  {{ dbt.default__listagg(measure, delimiter_text, order_by_clause, limit_num) }}
{%- endmacro %}

{# split_part counts from the end only since PostgreSQL 14. #}
{% macro postgres__split_part(string_text, delimiter_text, part_number) -%}
  {%- set part = part_number -%}
  {%- if part_number is number and part_number < 0 -%}
    {%- set parts = 'greatest(cardinality(string_to_array(' ~ string_text ~ ', ' ~ delimiter_text ~ ')), 1)' -%}
    {%- set part = parts ~ ' + 1 + ' ~ part_number -%}
  {%- endif -%}
  {{ dbt.default__split_part(string_text, delimiter_text, part) }}
{%- endmacro %}
