{# Spark's forms of the cross-database macros. Packages call some of them by these names. #}

{% macro spark__current_timestamp() -%}
  current_timestamp()
{%- endmacro %}

{% macro spark__concat(fields) -%}
  concat({{ fields | join(', ') }})
{%- endmacro %}

{% macro spark__escape_single_quotes(expression) -%}
  {{ expression | replace("'", "\\'") }}
{%- endmacro %}

{# As with dbt-spark, a part that is not there is null. #}
{% macro spark__split_part(string_text, delimiter_text, part_number) -%}
  try_element_at(split({{ string_text }}, concat('\\Q', {{ delimiter_text }}, '\\E')), {{ part_number or 1 }})
{%- endmacro %}

{# No cast reads a nested value from text. A unit test's row spells one as SQL in a string, or as a list or a mapping. #}
{% macro spark__safe_cast(field, type) -%}
  {%- set text = field | string -%}
  {%- if not modules.re.match('(?i)\\s*(array|map|struct)\\s*<', type) -%}
    cast({{ field }} as {{ type }})
  {%- elif text[:1] in ['[', '{'] -%}
    {%- set json = modules.re.sub('(?<=[\\[ ])None(?=[,\\]}])', 'null', text) -%}
    from_json({{ _spark_text(tojson(fromyaml(json))) }}, {{ _spark_text(type) }}, map('mode', 'FAILFAST'))
  {%- else -%}
    cast({{ modules.re.sub('\\\\(.)', '\\1', text[1:-1]) if text[:1] in ['"', "'"] else text }} as {{ type }})
  {%- endif -%}
{%- endmacro %}

{% macro spark__array_construct(inputs, data_type) -%}
  {{ 'array(' ~ inputs | join(', ') ~ ')' if inputs else 'cast(array() as array<' ~ data_type ~ '>)' }}
{%- endmacro %}

{% macro spark__array_concat(array_1, array_2) -%}
  concat({{ array_1 }}, {{ array_2 }})
{%- endmacro %}

{# Only listagg takes an order, and it takes no limit, so the limit cuts its text at a character that text does not hold. #}
{% macro spark__listagg(measure, delimiter_text, order_by_clause, limit_num) -%}
  {%- set items = "split(listagg(" ~ measure ~ ", '\\0') within group (" ~ order_by_clause ~ "), '\\0')"
    if order_by_clause else 'collect_list(' ~ measure ~ ')' -%}
  array_join({{ 'slice(' ~ items ~ ', 1, ' ~ limit_num ~ ')' if limit_num else items }}, {{ delimiter_text }})
{%- endmacro %}

{% macro spark__generate_series(upper_bound) -%}
  {%- do dbt.get_powers_of_two(upper_bound) -%}
  select cast(id as double) as generated_number from range(1, {{ upper_bound | int + 1 }})
{%- endmacro %}

{% macro spark__dateadd(datepart, interval, from_date_or_timestamp) -%}
  timestampadd({{ datepart }}, cast({{ interval }} as int), {{ from_date_or_timestamp }})
{%- endmacro %}

{# Hours and minutes count each one that has begun, and not boundaries, because they do in dbt-spark and a model must
   keep its values. Weeks begin on Sunday, three days after the first day of 1970. #}
{% macro spark__datediff(first_date, second_date, datepart) -%}
  {%- set part = datepart | lower -%}
  {%- set ordinals = {
    'year': 'year(@)',
    'quarter': '(year(@) * 4 + quarter(@))',
    'month': '(year(@) * 12 + month(@))',
    'week': 'floor((unix_date(cast(@ as date)) - 3) / 7)',
    'day': 'unix_date(cast(@ as date))',
    'hour': 'unix_seconds(cast(@ as timestamp))',
    'minute': 'unix_seconds(cast(@ as timestamp))',
    'second': 'unix_seconds(cast(@ as timestamp))',
    'millisecond': 'unix_millis(cast(@ as timestamp))',
    'microsecond': 'unix_micros(cast(@ as timestamp))',
  } -%}
  {%- if part not in ordinals -%}
    {%- do exceptions.raise_compiler_error("datediff cannot count in '" ~ datepart ~ "'. Use one of: " ~ ordinals | join(', ')) -%}
  {%- endif -%}
  {%- set span = '(' ~ ordinals[part].replace('@', second_date) ~ ' - ' ~ ordinals[part].replace('@', first_date) ~ ')' -%}
  {%- if part in ['hour', 'minute'] -%}
    cast(sign({{ span }}) * ceil(abs({{ span }}) / {{ 3600 if part == 'hour' else 60 }}) as bigint)
  {%- else -%}
    {{ span }}
  {%- endif -%}
{%- endmacro %}
