{% macro one(a=1) %}1{% endmacro %}
