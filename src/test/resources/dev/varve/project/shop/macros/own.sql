{% macro announce(word) -%}
  select {{ kit.greet(word) }}
{%- endmacro %}

{% macro default__greet(name) %}'hi {{ name }}'{% endmacro %}
