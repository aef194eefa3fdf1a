{# The steps of loading a seed, for a project that overrides one of them. Unlike Varve's own load, they take several commits. #}

{% macro spark__create_csv_table(model, agate_table) %}
  {% set definitions = [] %}
  {% for type in _seed_types(model, agate_table) %}
    {% do definitions.append(adapter.quote_seed_column(agate_table.column_names[loop.index0], model.config.get('quote_columns')) ~ ' ' ~ type) %}
  {% endfor %}
  {% set ddl = 'create table ' ~ this.render() ~ ' (' ~ definitions | join(', ') ~ ') ' ~ _table_clauses(file_format_clause()) %}
  {% do adapter.execute(ddl) %}
  {% do adapter.cache_added(this.incorporate(type='table')) %}
  {{ return(ddl) }}
{% endmacro %}

{% macro spark__reset_csv_table(model, full_refresh, old_relation, agate_table) %}
  {{ return(default__reset_csv_table(model, true, old_relation, agate_table)) }}
{% endmacro %}

{# Spark stores text in a column of another type only through a cast. #}
{% macro spark__load_csv_rows(model, agate_table) %}
  {% set casts = [] %}
  {% for type in _seed_types(model, agate_table) %}{% do casts.append('cast(' ~ get_binding_char() | trim ~ ' as ' ~ type ~ ')') %}{% endfor %}
  {{ return(_insert_csv_rows(model, agate_table, casts)) }}
{% endmacro %}

{% macro _seed_types(model, agate_table) %}
  {% set declared, types = model.config.get('column_types') or {}, [] %}
  {% for name in agate_table.column_names %}{% do types.append(declared.get(name) or adapter.convert_type(agate_table, loop.index0)) %}{% endfor %}
  {{ return(types) }}
{% endmacro %}
