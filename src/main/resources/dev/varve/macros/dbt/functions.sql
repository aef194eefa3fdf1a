{# User-defined functions. A function is no relation, so there is nothing to swap or to cache. #}

{% materialization function, default, supported_languages=['sql'] %}
  {% set function = this.incorporate(type=this.Function) %}
  {% if config.get('type') != 'scalar' %}
    {% do exceptions.raise_not_implemented(adapter.type() ~ ' has no ' ~ config.get('type') ~ ' functions written in SQL. Only the type scalar can be built.') %}
  {% elif config.get('grants') %}
    {% do exceptions.raise_not_implemented('The grants config does not apply to functions. Grant execute in a post-hook.') %}
  {% elif not model.returns.data_type %}
    {% do exceptions.raise_compiler_error('The function ' ~ model.name ~ " has no signature. List it under 'functions' in a properties file, with its 'arguments' and 'returns'.") %}
  {% endif %}
  {% for inside in [false, true] %}{% do run_hooks(pre_hooks, inside) %}{% endfor %}
  {% do function_execute_build_sql(scalar_function_sql(function), none, function) %}
  {% do run_hooks(post_hooks, true) %}
  {% do adapter.commit() %}
  {% do run_hooks(post_hooks, false) %}
  {{ return({'relations': []}) }}
{% endmaterialization %}

{% macro function_execute_build_sql(build_sql, existing_relation, target_relation) %}
  {{ return(adapter.dispatch('function_execute_build_sql', 'dbt')(build_sql, existing_relation, target_relation)) }}
{% endmacro %}

{% macro default__function_execute_build_sql(build_sql, existing_relation, target_relation) %}
  {% do _run_statement('main', build_sql) %}
  {% do persist_docs(target_relation, model, for_columns=false) %}
{% endmacro %}

{% macro scalar_function_sql(target_relation) %}
  {{ return(adapter.dispatch('scalar_function_sql', 'dbt')(target_relation)) }}
{% endmacro %}

{% macro default__scalar_function_sql(target_relation) -%}
  {{ [scalar_function_create_replace_signature_sql(target_relation), scalar_function_body_sql()] | join(' ') }}
{%- endmacro %}

{% macro scalar_function_create_replace_signature_sql(target_relation) %}
  {{ return(adapter.dispatch('scalar_function_create_replace_signature_sql', 'dbt')(target_relation)) }}
{% endmacro %}

{% macro default__scalar_function_create_replace_signature_sql(target_relation) -%}
create or replace function {{ target_relation }}({{ formatted_scalar_function_args_sql() }})
returns {{ model.returns.data_type }} {{ scalar_function_volatility_sql() }} as
{%- endmacro %}

{% macro formatted_scalar_function_args_sql() %}
  {{ return(adapter.dispatch('formatted_scalar_function_args_sql', 'dbt')()) }}
{% endmacro %}

{% macro default__formatted_scalar_function_args_sql() -%}
  {%- for argument in model.arguments -%}
    {{ ', ' if not loop.first }}{{ argument.name }} {{ argument.data_type }}
    {%- if argument.default_value is not none %} default {{ argument.default_value }}{% endif -%}
  {%- endfor -%}
{%- endmacro %}

{% macro scalar_function_volatility_sql() %}
  {{ return(adapter.dispatch('scalar_function_volatility_sql', 'dbt')()) }}
{% endmacro %}

{% macro default__scalar_function_volatility_sql() -%}
  {{ {'deterministic': 'immutable', 'stable': 'stable', 'non-deterministic': 'volatile'}.get(config.get('volatility'), '') }}
{%- endmacro %}

{% macro scalar_function_body_sql() %}{{ return(adapter.dispatch('scalar_function_body_sql', 'dbt')()) }}{% endmacro %}

{# The quote is named after the body's hash, so the body cannot hold it. #}
{% macro default__scalar_function_body_sql() -%}
  {%- set quote = '$body_' ~ local_md5(sql)[:8] ~ '$' -%}
{{ quote }}
{{ sql }}
{{ quote }} language sql
{%- endmacro %}
