{# Tables and views on Spark, and the clauses that their configs ask for. Projects override each clause by its name. #}

{% macro spark__create_table_as(temporary, relation, compiled_code, language='sql') %}
  {% if temporary %}{{ return(_header() ~ create_temporary_view(relation.include(database=false, schema=false), compiled_code)) }}{% endif %}
  {% set verb = 'create or replace' if _is_replaceable(config.get('file_format')) else 'create' %}
  {{ return(_spark_table_sql(verb, relation, compiled_code, file_format_clause())) }}
{% endmacro %}

{% macro spark__get_replace_table_sql(relation, sql) %}
  {{ return(_spark_table_sql('create or replace', relation, sql, file_format_clause())) }}
{% endmacro %}

{# One statement that replaces the relation, or none where there is no such thing. Without a file_format, a table keeps its own. #}
{% macro _replace_in_place_sql(existing, relation, sql, overridden) %}
  {% set stored = adapter.read_file_format(existing) if existing.is_table else none %}
  {% set wanted = (config.get('file_format') or '') | lower %}
  {% if not _is_replaceable(stored) %}{{ return(none) }}{% endif %}
  {% if wanted == stored %}{{ return(get_create_table_as_sql(false, relation, sql)) }}{% endif %}
  {% if wanted or overridden %}{{ return(none) }}{% endif %}
  {{ return(_spark_table_sql('create or replace', relation, sql, file_format_clause() | trim or 'using ' ~ stored)) }}
{% endmacro %}

{% macro _is_replaceable(file_format) %}{{ return(file_format | lower in ['iceberg', 'delta']) }}{% endmacro %}

{# Dropping a table at a location of its own leaves its files there, for the new table to overwrite. #}
{% macro _over_dropped_table_sql(dropped, statement) -%}
{{ 'set spark.sql.legacy.allowNonEmptyLocationInCTAS = true;\n' if dropped.is_table and config.get('location_root') }}{{ statement }}
{%- endmacro %}

{% macro _spark_table_sql(verb, relation, sql, format_clause) -%}
{%- set rows = _contract.checked_rows(get_assert_columns_equivalent(sql) ~ get_select_subquery(sql)) if _contract is defined else sql -%}
{{ _header() }}{{ verb }} table {{ relation }} {{ _table_clauses(format_clause) }} as
{{ rows }}
{% endmacro %}

{% macro _table_clauses(format_clause) %}
  {% set clauses = [format_clause, options_clause(), tblproperties_clause()] + _layout_clauses() + [location_clause(), comment_clause()] %}
  {{ return(clauses | map('trim') | select | join(' ')) }}
{% endmacro %}

{% macro _staging_table_sql(relation, sql, definition) -%}
{%- set clauses = ([file_format_clause()] + _layout_clauses()) | map('trim') | select | join(' ') -%}
{{ _header() }}create table {{ relation }} {{ definition or '' }} {{ clauses }}
{%- if definition %};
insert into {{ relation }} ({{ get_column_names() }})
{%- else %} as{% endif %}
{{ sql }}
{% endmacro %}

{% macro _layout_clauses() %}{{ return([partition_cols(label='partitioned by'), clustered_cols(label='clustered by')]) }}{% endmacro %}

{% macro _header() %}{{ return(config.get('sql_header') ~ '\n;\n' if config.get('sql_header') else '') }}{% endmacro %}

{% macro create_temporary_view(relation, compiled_code) %}
  {{ return(adapter.dispatch('create_temporary_view', 'dbt')(relation, compiled_code)) }}
{% endmacro %}

{% macro spark__create_temporary_view(relation, compiled_code) -%}
create or replace temporary view {{ relation }} as
{{ compiled_code }}
{% endmacro %}

{# The columns of a view take comments only in the statement that makes it. #}
{% macro spark__create_view_as(relation, sql) -%}
{%- set columns = [] -%}
{%- if config.persist_column_docs() and model.columns -%}
  {%- for name in get_columns_in_query(sql) -%}
    {%- set description = _description_of(name, model.columns) -%}
    {%- do columns.append(adapter.quote(name) ~ (' comment ' ~ _spark_text(description) if description else '')) -%}
  {%- endfor -%}
{%- endif -%}
{{ _header() }}{{ get_assert_columns_equivalent(sql) if _contract is defined -}}
create or replace view {{ relation }} {{ '(' ~ columns | join(', ') ~ ') ' if columns }}{{ comment_clause() | trim }} as
{{ sql }}
{% endmacro %}

{% macro spark__get_replace_view_sql(relation, sql) %}{{ spark__create_view_as(relation, sql) }}{% endmacro %}

{% macro file_format_clause() %}{{ return(adapter.dispatch('file_format_clause', 'dbt')()) }}{% endmacro %}

{% macro spark__file_format_clause() %}{{ 'using ' ~ config.get('file_format') if config.get('file_format') }}{% endmacro %}

{% macro options_clause() %}{{ return(adapter.dispatch('options_clause', 'dbt')()) }}{% endmacro %}

{# Hudi finds a row by its primaryKey option. #}
{% macro spark__options_clause() %}
  {% set key = config.get('unique_key') if config.get('file_format') == 'hudi' else none %}
  {{ return(_pairs_clause('options', {'primaryKey': _as_list(key) | join(',')} if key else {})) }}
{% endmacro %}

{% macro tblproperties_clause() %}{{ return(adapter.dispatch('tblproperties_clause', 'dbt')()) }}{% endmacro %}

{% macro spark__tblproperties_clause() %}{{ return(_pairs_clause('tblproperties', {})) }}{% endmacro %}

{% macro _pairs_clause(setting, defaults) %}
  {% set given = config.get(setting) or {} %}
  {% if given is not mapping %}
    {% do exceptions.raise_compiler_error(setting ~ ' must be made of keys and values, not ' ~ given ~ '.') %}
  {% endif %}
  {% set pairs = [] %}
  {% for key, value in dict(defaults, **given).items() %}
    {% do pairs.append(_spark_text(key) ~ ' = ' ~ _spark_text(value | lower if value is boolean else value)) %}
  {% endfor %}
  {{ return(setting ~ ' (' ~ pairs | join(', ') ~ ')' if pairs else '') }}
{% endmacro %}

{% macro partition_cols(label, required=false) %}{{ return(adapter.dispatch('partition_cols', 'dbt')(label, required)) }}{% endmacro %}

{% macro spark__partition_cols(label, required=false) %}
  {% set fields = config.get('partition_by') %}
  {% if fields is mapping %}
    {% do exceptions.raise_compiler_error("On Spark partition_by is a column or a list of them, such as ['region', 'days(made_at)'].") %}
  {% endif %}
  {{ return(label ~ ' (' ~ _as_list(fields) | join(', ') ~ ')' if fields else '') }}
{% endmacro %}

{% macro clustered_cols(label, required=false) %}{{ return(adapter.dispatch('clustered_cols', 'dbt')(label, required)) }}{% endmacro %}

{% macro spark__clustered_cols(label, required=false) %}
  {% set fields, count = config.get('clustered_by'), config.get('buckets') %}
  {{ return(label ~ ' (' ~ _as_list(fields) | join(', ') ~ ') into ' ~ count ~ ' buckets' if fields and count else '') }}
{% endmacro %}

{% macro location_clause() %}{{ return(adapter.dispatch('location_clause', 'dbt')()) }}{% endmacro %}

{% macro spark__location_clause() %}
  {% set root = config.get('location_root') %}
  {{ return('location ' ~ _spark_text(root ~ '/' ~ model.alias) if root else '') }}
{% endmacro %}

{% macro comment_clause() %}{{ return(adapter.dispatch('comment_clause', 'dbt')()) }}{% endmacro %}

{% macro spark__comment_clause() %}
  {{ return('comment ' ~ _spark_text(model.description) if config.persist_relation_docs() and model.description else '') }}
{% endmacro %}

{# Spark would replace ${name} with a variable even inside quotes. #}
{% macro _spark_text(text) %}'{{ text | string | replace('\\', '\\\\') | replace("'", "\\'") | replace('${', '$\\{') }}'{% endmacro %}

{% macro spark__can_clone_table() %}{{ return(config.get('file_format') == 'delta') }}{% endmacro %}

{% macro spark__create_or_replace_clone(this_relation, defer_relation) -%}
  create or replace table {{ this_relation }} shallow clone {{ defer_relation }}
{%- endmacro %}
