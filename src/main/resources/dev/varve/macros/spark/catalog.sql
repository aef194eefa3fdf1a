{# Spark has no information schema, so each relation is described by itself. #}
{% macro spark__get_catalog_relations(information_schema, relations) %}
  {% set rows = [] %}
  {% for wanted in relations %}
    {% set schema = api.Relation.create(database=information_schema.database, schema=wanted.schema) %}
    {% for database, name, place, kind in adapter.read_relations(schema) if not wanted.identifier or wanted.identifier | lower == name | lower %}
      {% set found = _described(schema.incorporate(path={'identifier': name}).quote(identifier=true)) %}
      {% for column, type, comment in found.columns %}
        {% do rows.append(dict(
          table_database=database, table_schema=place, table_name=name, table_type=kind,
          table_comment=found.details.get('Comment'), table_owner=found.details.get('Owner'),
          column_name=column, column_index=loop.index, column_type=type, column_comment=comment or none)) %}
      {% endfor %}
    {% endfor %}
  {% endfor %}
  {% set fields %}
    table_database string, table_schema string, table_name string, table_type string, table_comment string, table_owner string,
    column_name string, column_index int, column_type string, column_comment string
  {% endset %}
  {{ return(run_query('select inline(from_json(' ~ _spark_text(tojson(rows)) ~ ", 'array<struct<" ~ fields ~ ">>'))")) }}
{% endmacro %}

{# Spark's `explain` prints a fault as if it were a plan. #}
{% macro spark__validate_sql(sql) %}
  {% call statement('validate_sql') %}describe query {{ sql }}{% endcall %}
  {{ return(load_result('validate_sql')) }}
{% endmacro %}
