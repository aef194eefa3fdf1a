{# Questions about what the warehouse holds. #}

{% macro information_schema_name(database) %}{{ return(adapter.dispatch('information_schema_name', 'dbt')(database)) }}{% endmacro %}

{% macro default__information_schema_name(database) %}{{ database ~ '.' if database }}INFORMATION_SCHEMA{% endmacro %}

{% macro list_schemas(database) %}{{ return(adapter.dispatch('list_schemas', 'dbt')(database)) }}{% endmacro %}

{% macro default__list_schemas(database) %}{{ return(adapter.read_schemas(database)) }}{% endmacro %}

{% macro check_schema_exists(information_schema, schema) %}
  {{ return(adapter.dispatch('check_schema_exists', 'dbt')(information_schema, schema)) }}
{% endmacro %}

{# A table of one cell, which counts the schemas of that name. #}
{% macro default__check_schema_exists(information_schema, schema) %}
  {% set names = adapter.read_schemas(information_schema.database) | map('first') | map('lower') | list %}
  {{ return(run_query('select ' ~ names.count(schema | lower) ~ ' as count')) }}
{% endmacro %}

{% macro list_relations_without_caching(schema_relation) %}
  {{ return(adapter.dispatch('list_relations_without_caching', 'dbt')(schema_relation)) }}
{% endmacro %}

{% macro default__list_relations_without_caching(schema_relation) %}
  {{ return(adapter.read_relations(schema_relation)) }}
{% endmacro %}

{% macro get_catalog(information_schema, schemas) %}
  {{ return(adapter.dispatch('get_catalog', 'dbt')(information_schema, schemas)) }}
{% endmacro %}

{% macro default__get_catalog(information_schema, schemas) %}
  {% set wanted = [] %}
  {% for name in schemas %}{% do wanted.append({'schema': name}) %}{% endfor %}
  {{ return(get_catalog_relations(information_schema, wanted)) }}
{% endmacro %}

{% macro get_catalog_relations(information_schema, relations) %}
  {{ return(adapter.dispatch('get_catalog_relations', 'dbt')(information_schema, relations)) }}
{% endmacro %}

{# A row for each column of the given relations. One without an identifier stands for its whole schema. #}
{% macro default__get_catalog_relations(information_schema, relations) %}
  {% set query %}
    select * from ({{ adapter.dispatch('_described_columns_sql', 'dbt')() }}) described
    where lower(table_database) = {{ _lower_literal(information_schema.database) }} and (false
    {%- for wanted in relations %}
      or lower(table_schema) = {{ _lower_literal(wanted.schema) }}
      {{- ' and lower(table_name) = ' ~ _lower_literal(wanted.identifier) if wanted.identifier }}
    {%- endfor %})
    order by table_schema, table_name, column_index
  {% endset %}
  {{ return(run_query(query)) }}
{% endmacro %}

{% macro _lower_literal(name) %}lower('{{ name | replace("'", "''") }}'){% endmacro %}

{% macro get_catalog_for_single_relation(relation) %}
  {{ return(adapter.dispatch('get_catalog_for_single_relation', 'dbt')(relation)) }}
{% endmacro %}

{% macro default__get_catalog_for_single_relation(relation) %}
  {{ return(get_catalog_relations(relation.information_schema(), [relation])) }}
{% endmacro %}

{% macro get_relation_last_modified(information_schema, relations) %}
  {{ return(adapter.dispatch('get_relation_last_modified', 'dbt')(information_schema, relations)) }}
{% endmacro %}

{% macro default__get_relation_last_modified(information_schema, relations) %}
  {% do exceptions.raise_not_implemented(adapter.type() ~ ' does not record when a relation last changed.') %}
{% endmacro %}

{% macro collect_freshness(source, loaded_at_field, filter) %}
  {{ return(adapter.dispatch('collect_freshness', 'dbt')(source, loaded_at_field, filter)) }}
{% endmacro %}

{% macro default__collect_freshness(source, loaded_at_field, filter) %}
  {% set latest = 'select max(' ~ loaded_at_field ~ ') from ' ~ source ~ (' where ' ~ filter if filter else '') %}
  {{ return(_freshness_result('collect_freshness', latest)) }}
{% endmacro %}

{% macro collect_freshness_custom_sql(source, loaded_at_query) %}
  {{ return(adapter.dispatch('collect_freshness_custom_sql', 'dbt')(source, loaded_at_query)) }}
{% endmacro %}

{% macro default__collect_freshness_custom_sql(source, loaded_at_query) %}
  {{ return(_freshness_result('collect_freshness_custom_sql', loaded_at_query)) }}
{% endmacro %}

{% macro _freshness_result(name, latest_sql) %}
  {% call statement(name, fetch_result=true, auto_begin=false) -%}
    select (
      {{ latest_sql }}
    ) as max_loaded_at, {{ current_timestamp() }} as snapshotted_at
  {%- endcall %}
  {{ return(load_result(name)) }}
{% endmacro %}
