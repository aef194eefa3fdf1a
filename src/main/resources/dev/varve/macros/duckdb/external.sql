{# An external model is a CSV, Parquet or JSON file, and a view that reads it. #}

{% materialization external, adapter='duckdb' %}{{ return(_run_built_in('external')) }}{% endmaterialization %}

{# Writes the rows of a query to the model's file, and gives the query that reads them back. #}
{% macro _export_rows(sql, working_directory) %}
  {% if config.get('plugin') or config.get('glue_register') %}
    {% do exceptions.raise_not_implemented('Varve cannot run the Python plugins of dbt-duckdb, which `plugin` and `glue_register` ask for.') %}
  {% endif %}
  {% set file = _external_file(this, config) %}
  {% set staged = make_temp_relation(this).incorporate(type='table') %}
  {% call statement('create_table') %}{{ create_table_as(true, staged, sql) }}{% endcall %}
  {% set empty = not run_query('select 1 from ' ~ staged ~ ' limit 1').rows %}
  {% if empty %}
    {# Without a row a partitioned or JSON export would not record the columns. #}
    {% do run_query('insert into ' ~ staged ~ ' default values') %}
  {% endif %}
  {# DuckDB would write a relative path from the folder of the process, which need not be that of the command. #}
  {% set absolute = file.location.startswith(('/', '~')) or ':' in file.location %}
  {% do write_to_file(staged, file.location if absolute else working_directory ~ '/' ~ file.location, file.options) %}
  {% do run_query('drop table ' ~ staged) %}
  {{ return(file.query ~ (' where false' if empty else '')) }}
{% endmacro %}

{% macro _external_file(relation, config) %}
  {% set location = render(config.get('location') or external_location(relation, config)) %}
  {% set options = render_write_options(config) %}
  {% set extension = location.rsplit('/', 1)[-1].rpartition('.')[2] | lower %}
  {% set formats = ['parquet', 'csv', 'json'] %}
  {% set format = options.setdefault('format', extension if extension in formats else 'csv' if 'delimiter' in options else 'parquet') | lower %}
  {% if format not in formats %}
    {% do exceptions.raise_compiler_error('An external model cannot have the format ' ~ format ~ '. Use parquet, csv or json.') %}
  {% endif %}
  {% set arguments = [_text_literal(adapter.external_read_location(location, options))] %}
  {% for name, value in (config.get(format ~ '_read_options') or {}).items() %}
    {% do arguments.append(name ~ '=' ~ (_text_literal(value) if value is string else value)) %}
  {% endfor %}
  {{ return(dict(
    location=location,
    options=adapter.external_write_options(location, options),
    query='select * from read_' ~ format ~ '(' ~ arguments | join(', ') ~ ')',
  )) }}
{% endmacro %}

{% macro external_location(relation, config) -%}
  {{ adapter.external_root() }}/{{ relation.identifier }}
  {{- '.' ~ (config.get('format') or 'parquet') if not (config.get('options') or {}).get('partition_by') }}
{%- endmacro %}

{% macro render_write_options(config) %}
  {% set given, rendered = config.get('options') or {}, {} %}
  {% do _require_shape('options', given, 'a mapping') %}
  {% for name, value in given.items() %}{% do rendered.update({name: render(value | string)}) %}{% endfor %}
  {% for name in ['format', 'delimiter'] if config.get(name) %}{% do rendered.update({name: render(config.get(name))}) %}{% endfor %}
  {{ return(rendered) }}
{% endmacro %}

{% macro write_to_file(relation, location, options) -%}
  {% call statement('write_to_file') %}copy {{ relation }} to {{ _text_literal(location) }} ({{ options }}){% endcall %}
{%- endmacro %}

{# For on-run-start with an in-memory database: brings back the views of the external models that this run reads. #}
{% macro register_upstream_external_models() -%}
  {%- if not execute %}{% do return('') %}{% endif -%}
  {%- set parents = [] -%}
  {%- for id in selected_resources if id in graph.nodes %}{% do parents.extend(graph.nodes[id].depends_on.get('nodes', [])) %}{% endfor -%}
  {%- for id in parents | unique(case_sensitive=true) if id not in selected_resources and id in graph.nodes -%}
    {%- set parent = graph.nodes[id] -%}
    {%- if parent.config.materialized == 'external' -%}
      {%- set view = api.Relation.create(parent.database, parent.schema, parent.alias, 'view') -%}
      {%- do adapter.create_schema(view) -%}
      {%- do run_query('create or replace view ' ~ view ~ ' as ' ~ _external_file(view, parent.config).query) -%}
      {%- do adapter.cache_added(view) -%}
    {%- endif -%}
  {%- endfor -%}
  {%- do adapter.commit() -%}
{%- endmacro %}
