{# The `persist_docs` config: descriptions become comments in the warehouse. #}

{% macro persist_docs(relation, model, for_relation=true, for_columns=true) %}
  {{ return(adapter.dispatch('persist_docs', 'dbt')(relation, model, for_relation, for_columns)) }}
{% endmacro %}

{% macro default__persist_docs(relation, model, for_relation, for_columns) -%}
  {%- if model.description and for_relation and config.persist_relation_docs() -%}
    {%- do _run_unless_blank(alter_relation_comment(relation, model.description)) -%}
  {%- endif -%}
  {%- if model.columns and for_columns and config.persist_column_docs() -%}
    {%- do _run_unless_blank(alter_column_comment(relation, model.columns)) -%}
  {%- endif -%}
{%- endmacro %}

{% macro alter_relation_comment(relation, relation_comment) %}
  {{ return(adapter.dispatch('alter_relation_comment', 'dbt')(relation, relation_comment)) }}
{% endmacro %}

{% macro default__alter_relation_comment(relation, relation_comment, escape=_text_literal) -%}
  comment on {{ (relation.type or 'table') | replace('_', ' ') }} {{ relation }} is {{ escape(relation_comment) }};
{%- endmacro %}

{% macro alter_column_comment(relation, column_dict) %}
  {{ return(adapter.dispatch('alter_column_comment', 'dbt')(relation, column_dict)) }}
{% endmacro %}

{# A documented column that the relation lacks is passed over. #}
{% macro default__alter_column_comment(relation, column_dict, escape=_text_literal) -%}
  {%- for column in adapter.get_columns_in_relation(relation) if column.name in column_dict %}
comment on column {{ relation }}.{{ adapter.quote(column.name) }} is {{ escape(column_dict[column.name].description) }};
  {%- endfor -%}
{%- endmacro %}

{% macro _text_literal(text) %}'{{ text | replace("'", "''") }}'{% endmacro %}
