{# Queries that yield a row for each number, or for each period between two dates. #}

{# The least power of two that reaches the bound, as its exponent. #}
{% macro get_powers_of_two(upper_bound) %}
  {{ return(adapter.dispatch('get_powers_of_two', 'dbt')(upper_bound)) }}
{% endmacro %}

{% macro default__get_powers_of_two(upper_bound) -%}
  {% if upper_bound <= 0 %}
    {% do exceptions.raise_compiler_error('A series needs a positive upper bound, not ' ~ upper_bound) %}
  {% endif %}
  {{ return([1, ((upper_bound | round(0, 'ceil') | int) - 1).bit_length()] | max) }}
{%- endmacro %}

{% macro generate_series(upper_bound) %}
  {{ return(adapter.dispatch('generate_series', 'dbt')(upper_bound)) }}
{% endmacro %}

{% macro default__generate_series(upper_bound) -%}
  {%- set doublings = dbt.get_powers_of_two(upper_bound) -%}
  with numbers_0 as (select cast(1 as double precision) as generated_number)
  {%- for step in range(doublings) %},
  numbers_{{ step + 1 }} as (
    select generated_number + shift as generated_number
    from numbers_{{ step }} cross join (select 0 as shift union all select {{ 2 ** step }}) as shifts
  )
  {%- endfor %}
  select generated_number from numbers_{{ doublings }}
  where generated_number <= {{ upper_bound }}
  order by generated_number
{%- endmacro %}

{# While the project is parsed no query runs, and any positive number will do. #}
{% macro get_intervals_between(start_date, end_date, datepart) %}
  {{ return(adapter.dispatch('get_intervals_between', 'dbt')(start_date, end_date, datepart)) }}
{% endmacro %}

{% macro default__get_intervals_between(start_date, end_date, datepart) -%}
  {% set result = dbt.run_query('select ' ~ dbt.datediff(start_date, end_date, datepart)) %}
  {{ return(result.rows[0][0] if execute else 1) }}
{%- endmacro %}

{# From the start up to, but not including, the period of the end. #}
{% macro date_spine(datepart, start_date, end_date) %}
  {{ return(adapter.dispatch('date_spine', 'dbt')(datepart, start_date, end_date)) }}
{% endmacro %}

{% macro default__date_spine(datepart, start_date, end_date) -%}
  {%- set column = 'date_' ~ datepart -%}
  select {{ column }}
  from (
    select {{ dbt.dateadd(datepart, 'generated_number - 1', start_date) }} as {{ column }}
    from ({{ dbt.generate_series(dbt.get_intervals_between(start_date, end_date, datepart)) }}) as numbers
  ) as periods
  where {{ column }} <= {{ end_date }}
{%- endmacro %}
