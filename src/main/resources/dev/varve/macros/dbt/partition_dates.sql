{# Dates worked out in the template, not in the warehouse. #}

{% macro convert_datetime(date_str, date_fmt) %}
  {{ return(try_or_compiler_error(
    "The date '" ~ date_str ~ "' is not written as '" ~ date_fmt ~ "'.",
    modules.datetime.datetime.strptime, date_str | trim, date_fmt)) }}
{% endmacro %}

{# Every day from the first to the last: as text, or as datetimes where out_fmt is empty. #}
{% macro dates_in_range(start_date_str, end_date_str=none, in_fmt='%Y%m%d', out_fmt='%Y%m%d') %}
  {% set first = convert_datetime(start_date_str, in_fmt) %}
  {% set last = first if end_date_str is none else convert_datetime(end_date_str, in_fmt) %}
  {% if last < first %}
    {% do exceptions.raise_compiler_error('The range of dates ends on ' ~ last ~ ', before it starts on ' ~ first ~ '.') %}
  {% endif %}
  {% set days = [] %}
  {% for offset in range((last - first).days + 1) %}
    {% set day = first + modules.datetime.timedelta(days=offset) %}
    {% do days.append(day.strftime(out_fmt) if out_fmt else day) %}
  {% endfor %}
  {{ return(days) }}
{% endmacro %}

{% macro partition_range(raw_partition_date, date_fmt='%Y%m%d') %}
  {% set bounds = (raw_partition_date | string).split(',') %}
  {% if bounds | length > 2 %}
    {% do exceptions.raise_compiler_error("Give one date, or two with a comma between, not '" ~ raw_partition_date ~ "'.") %}
  {% endif %}
  {{ return(dates_in_range(bounds | first, bounds | last, date_fmt)) }}
{% endmacro %}

{% macro py_current_timestring() %}{{ return(modules.datetime.datetime.now().strftime('%Y%m%d%H%M%S%f')) }}{% endmacro %}
