{# As in dbt-duckdb, tables and incremental models have names of their own, which outrank a project's `default` ones. #}

{% materialization table, adapter='duckdb' %}{{ return(_run_built_in('table')) }}{% endmaterialization %}

{% materialization incremental, adapter='duckdb' %}{{ return(_run_built_in('incremental')) }}{% endmaterialization %}

{# A view with parameters. A function is no relation, so there is nothing to swap or to cache. #}
{% materialization table_function, adapter='duckdb' %}
  {% for inside in [false, true] %}{% do run_hooks(pre_hooks, inside) %}{% endfor %}
  {% call statement('main') -%}
create or replace function {{ this }}({{ _as_list(config.get('parameters')) | join(', ') }}) as table (
{{ sql }}
)
  {%- endcall %}
  {% do run_hooks(post_hooks, true) %}
  {% do adapter.commit() %}
  {% do run_hooks(post_hooks, false) %}
  {{ return({'relations': []}) }}
{% endmaterialization %}

{% macro duckdb__create_table_as(temporary, relation, compiled_code, language='sql') -%}
  {{ default__create_table_as(temporary, relation, compiled_code) }}
{%- endmacro %}

{% macro duckdb__create_view_as(relation, sql) %}{{ default__create_view_as(relation, sql) }}{% endmacro %}

{# One transaction cannot both update a table and alter it afterwards, which a copy through a second column would do. #}
{% macro duckdb__alter_column_type(relation, column_name, new_column_type) -%}
  {% call statement('alter_column_type') -%}
    alter table {{ relation }} alter column {{ adapter.quote(column_name) }} type {{ new_column_type }}
  {%- endcall %}
{%- endmacro %}

{% macro duckdb__get_create_index_sql(relation, index_dict) %}{{ _index_sql(relation, adapter.parse_index(index_dict)) }}{% endmacro %}

{# DuckDB loads a stored index at the first insert. Until then, a key that a transaction deletes is not free again. #}
{% macro _load_indexes(table) %}insert into {{ table }} select * from {{ table }} limit 0;{% endmacro %}

{% macro duckdb__truncate_relation(relation) -%}
  {% call statement('truncate_relation') %}{{ _load_indexes(relation.render()) }} truncate table {{ relation.render() }}{% endcall %}
{%- endmacro %}

{# A table that has indexes cannot be renamed. #}
{% macro drop_indexes_on_relation(relation) -%}
  {%- set indexes = run_query('select index_name from duckdb_indexes() where database_name = ' ~ _text_literal(relation.database)
    ~ ' and schema_name = ' ~ _text_literal(relation.schema) ~ ' and table_name = ' ~ _text_literal(relation.identifier)) -%}
  {%- for index in indexes %}{% do run_query('drop index ' ~ relation.replace_path(identifier=index[0])) %}{% endfor -%}
{%- endmacro %}

{% macro duckdb__apply_grants(relation, grant_config, should_revoke=true) -%}
  {% if grant_config %}{% do adapter.warn_once('DuckDB has no privileges, so the grants config has no effect.') %}{% endif %}
{%- endmacro %}

{% macro duckdb__alter_relation_comment(relation, comment) -%}
  {{ default__alter_relation_comment(relation, comment, duckdb_escape_comment) }}
{%- endmacro %}

{% macro duckdb__alter_column_comment(relation, column_dict) -%}
  {{ default__alter_column_comment(relation, column_dict, duckdb_escape_comment) }}
{%- endmacro %}

{% macro duckdb_escape_comment(comment) %}{{ _text_literal(comment) }}{% endmacro %}
