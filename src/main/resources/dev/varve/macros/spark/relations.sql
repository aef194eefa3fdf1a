{# Naming, changing and describing relations on Spark. #}

{# As with dbt-spark, a node's `database` config has no effect. A catalog goes in front of its schema. #}
{% macro spark__generate_database_name(custom_database_name=none, node=none) %}
  {{ return(target.get('database') if target.type == 'spark' else default__generate_database_name(custom_database_name, node)) }}
{% endmacro %}

{# What stands in for a temporary table is a view, which lives outside every schema. #}
{% macro spark__make_temp_relation(base_relation, suffix) %}
  {{ return(base_relation.with_suffix(suffix).replace_path(database=none, schema=none)) }}
{% endmacro %}

{% macro spark__drop_table(relation) %}drop table if exists {{ relation.render() }}{% endmacro %}

{% macro spark__drop_view(relation) %}drop view if exists {{ relation.render() }}{% endmacro %}

{% macro spark__alter_column_type(relation, column_name, new_column_type) -%}
  {% do run_query('alter table ' ~ relation.render() ~ ' alter column ' ~ adapter.quote(column_name) ~ ' type ' ~ new_column_type) %}
{%- endmacro %}

{% macro fetch_tbl_properties(relation) %}{{ return(run_query('show tblproperties ' ~ relation.render())) }}{% endmacro %}

{# A relation's own comment is part of the statement that makes it, and so are those of a view's columns. #}
{% macro spark__persist_docs(relation, model, for_relation, for_columns) -%}
  {%- if for_columns and model.columns and config.persist_column_docs() and not relation.is_view -%}
    {%- do _run_unless_blank(alter_column_comment(relation, model.columns)) -%}
  {%- endif -%}
{%- endmacro %}

{% macro spark__alter_relation_comment(relation, relation_comment) -%}
  {%- if relation.is_view -%}
    alter view {{ relation }} set tblproperties ('comment' = {{ _spark_text(relation_comment) }})
  {%- else -%}
    comment on table {{ relation }} is {{ _spark_text(relation_comment) }}
  {%- endif -%}
{%- endmacro %}

{# Each statement is a commit, so only the comments that have changed are written. #}
{% macro spark__alter_column_comment(relation, column_dict) -%}
  {%- for name, type, comment in _described(relation).columns -%}
    {%- set description = _description_of(name, column_dict) -%}
    {%- if description and description != comment %}
alter table {{ relation }} alter column {{ adapter.quote(name) }} comment {{ _spark_text(description) }};
    {%- endif -%}
  {%- endfor -%}
{%- endmacro %}

{% macro _description_of(name, columns) %}
  {% for key, column in columns.items() if key | lower == name | lower %}{{ return(column.description) }}{% endfor %}
  {{ return('') }}
{% endmacro %}

{# The rows of name, type and comment that `describe` begins with, and the details that it ends with. #}
{% macro _described(relation) %}
  {% set columns, details, headings = [], {}, [] %}
  {% for row in run_query('describe table extended ' ~ relation.render()) %}
    {% if not row[1] %}
      {% do headings.append(row[0] or '') %}
    {% elif not headings %}
      {% do columns.append((row[0], row[1], row[2])) %}
    {% else %}
      {% do details.update({row[0]: row[1]}) %}
    {% endif %}
  {% endfor %}
  {{ return(dict(columns=columns, details=details)) }}
{% endmacro %}
