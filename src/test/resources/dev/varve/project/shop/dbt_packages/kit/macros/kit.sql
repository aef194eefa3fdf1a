{% macro greet(name) %}{{ return(adapter.dispatch('greet', 'kit')(name)) }}{% endmacro %}
{% macro default__greet(name) %}'hello {{ name }}'{% endmacro %}
{% macro generate_alias_name(custom, node) %} kit_{{ custom or node.name }} {% endmacro %}
{% test positive(model, column_name, above=0) %}
  {{ config(severity='warn', tags=['from_macro']) }}
  select * from {{ model }} where {{ column_name }} <= {{ above }}
{% endtest %}
