{# Where a node is built. A project overrides these to lay its warehouse out differently. #}

{% macro generate_database_name(custom_database_name=none, node=none) %}
  {{ return(adapter.dispatch('generate_database_name', 'dbt')(custom_database_name, node)) }}
{% endmacro %}

{% macro default__generate_database_name(custom_database_name=none, node=none) %}
  {{ return(target.get('database') if custom_database_name is none else custom_database_name | string) }}
{% endmacro %}

{% macro generate_schema_name(custom_schema_name=none, node=none) %}
  {{ return(adapter.dispatch('generate_schema_name', 'dbt')(custom_schema_name, node)) }}
{% endmacro %}

{% macro default__generate_schema_name(custom_schema_name, node) %}
  {{ return(target.schema ~ ('' if custom_schema_name is none else '_' ~ custom_schema_name | trim)) }}
{% endmacro %}

{# Custom schemas stand alone on the target named prod, and are ignored on every other. #}
{% macro generate_schema_name_for_env(custom_schema_name, node) %}
  {% set honoured = custom_schema_name is not none and target.name == 'prod' %}
  {{ return(custom_schema_name | trim if honoured else target.schema) }}
{% endmacro %}

{% macro generate_alias_name(custom_alias_name=none, node=none) %}
  {{ return(adapter.dispatch('generate_alias_name', 'dbt')(custom_alias_name, node)) }}
{% endmacro %}

{% macro default__generate_alias_name(custom_alias_name=none, node=none) %}
  {% if custom_alias_name %}{{ return(custom_alias_name | trim) }}{% endif %}
  {{ return(node.name ~ ('_v' ~ node.version | replace('.', '_') if node.version else '')) }}
{% endmacro %}
