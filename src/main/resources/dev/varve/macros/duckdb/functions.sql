{# A function is one of DuckDB's macros. Typed parameters would need a newer file format than the default one. #}

{% macro duckdb__scalar_function_create_replace_signature_sql(target_relation) -%}
  create or replace macro {{ target_relation }}({{ formatted_scalar_function_args_sql() }}) as
{%- endmacro %}

{% macro duckdb__formatted_scalar_function_args_sql() -%}
  {%- for argument in model.arguments -%}
    {{ ', ' if not loop.first }}{{ argument.name }}
    {%- if argument.default_value is not none %} := {{ argument.default_value }}{% endif -%}
  {%- endfor -%}
{%- endmacro %}

{% macro duckdb__scalar_function_body_sql() -%}
cast((
{{ sql.rstrip().rstrip(';') }}
) as {{ model.returns.data_type }})
{%- endmacro %}
