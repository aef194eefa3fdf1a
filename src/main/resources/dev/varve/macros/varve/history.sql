{# Reading a snapshot. Each macro takes ref('a_snapshot'), and a version is true from its start until just before its end. #}

{% macro current(snapshot) -%}
  {%- set table = varve._describe(snapshot) -%}
  (select * from (select * from {{ snapshot }}) versions where {{ table.is_open }} and not {{ varve._flag_set(table) }})
{%- endmacro %}

{% macro as_of(snapshot, time) -%}
  {%- set table = varve._describe(snapshot) -%}
  (select * from {{ varve._real_versions(table) }} versions where {{ varve._true_at(table, 'versions', varve._time(time)) }})
{%- endmacro %}

{% macro join_as_of(snapshot, alias, on, at) -%}
  {%- set table = varve._describe(snapshot) -%}
  left join {{ varve._real_versions(table) }} {{ alias }} on ({{ on }}) and {{ varve._true_at(table, alias, varve._time(at)) }}
{%- endmacro %}

{# A column's previous value is that of the key's newest version in which it is not what it is now. #}
{% macro with_previous(snapshot, columns) -%}
  {%- set table = varve._describe(snapshot) -%}
  {%- set columns = [columns] if columns is string else columns -%}
  {%- set key = table.key | join(', ') -%}
  {#- An Iceberg view cannot hold a named window. -#}
  {%- set newest_first = '(partition by ' ~ key ~ ' order by ' ~ table.is_open ~ ' desc, ' ~ table.start ~ ' desc, ' ~ table.end ~ ' desc)' -%}
  (select {% for name in table.columns %}{{ adapter.quote(name) }}{{ ', ' if not loop.last }}{% else %}*{% endfor %}
    {%- for column in columns %}, varve__previous_{{ loop.index }} as {{ varve._previous_name(column) }}{% endfor %}
  from (
    select *
      {%- for column in columns %}
      {%- set differs = column ~ ' is distinct from varve__now_' ~ loop.index %},
      first_value(case when {{ differs }} then {{ column }} end)
        over (partition by {{ key }} order by ({{ differs }}) desc, varve__age) as varve__previous_{{ loop.index }}
      {%- endfor %}
    from (
      select *, row_number() over {{ newest_first }} as varve__age
        {%- for column in columns %}, first_value({{ column }}) over {{ newest_first }} as varve__now_{{ loop.index }}{% endfor %}
      from {{ varve._real_versions(table) }} versions
    ) aged
  ) compared
  where {{ table.is_open }})
{%- endmacro %}

{% macro _previous_name(column) %}
  {{ return(column[0] ~ 'previous_' ~ column[1:] if column[0] in '"`' else 'previous_' ~ column) }}
{% endmacro %}

{# A date or a time, or text that is one, becomes a literal. Any other text is SQL already. #}
{% macro _time(time) %}
  {% set text = time | string | trim %}
  {% set is_literal = modules.re.fullmatch('\\d{4}-\\d\\d-\\d\\d([T ][\\d:.]+(Z|[+-][\\d:]+)?)?', text) %}
  {{ return("'" ~ text ~ "'" if is_literal else '(' ~ text ~ ')') }}
{% endmacro %}

{% macro _true_at(table, alias, time) -%}
  {{ alias }}.{{ table.start }} <= {{ time }} and ({{ alias }}.{{ table.end }} > {{ time }} or {{ varve._is_open(table, alias ~ '.') }})
{%- endmacro %}

{% macro _is_open(table, qualifier) -%}
  ({{ qualifier }}{{ table.end }} is null{% if table.marker %} or {{ qualifier }}{{ table.end }} = ({{ table.marker }}){% endif %})
{%- endmacro %}

{% macro _flag_set(table) -%}
  {%- if table.has_flag %}coalesce(cast({{ table.flag }} as {{ dbt.type_string() }}) in ('True', 'true'), false){% else %}false{% endif -%}
{%- endmacro %}

{# The table and its archive, without deletion records. Under flag_deleted a closed, flagged version is a real one. #}
{% macro _real_versions(table) -%}
  (select * from (
    {%- if table.archived is none -%}
      select * from {{ table.relation }}
    {%- else -%}
      select {% for name in table.columns %}{{ adapter.quote(name) }}{{ ', ' if not loop.last }}{% endfor %} from {{ table.relation }}
      union all
      select {% for name in table.columns %}{{ adapter.quote(name) if name in table.archived else 'null' }}{{ ', ' if not loop.last }}{% endfor %} from {{ table.archive }}
    {%- endif -%}
  ) versions where not ({{ varve._flag_set(table) }}{% if table.flags_closed %} and {{ table.is_open }}{% endif %}))
{%- endmacro %}

{# What the macros need to know of a snapshot, from its settings and its tables. #}
{% macro _describe(snapshot) %}
  {% set settings = varve._node(snapshot).config if execute else {'unique_key': 'id'} %}
  {% set renamed = settings.get('snapshot_meta_column_names') or {} %}
  {% set key = settings.unique_key %}
  {% set table = {
    'relation': snapshot, 'key': [key] if key is string else key, 'marker': settings.get('dbt_valid_to_current'),
    'flags_closed': ((settings.get('meta') or {}).get('varve') or {}).get('flag_deleted'), 'archived': none} %}
  {% for role, name in {'start': 'dbt_valid_from', 'end': 'dbt_valid_to', 'flag': 'dbt_is_deleted'}.items() %}
    {% do table.update({role: renamed.get(name) or name}) %}
  {% endfor %}
  {% set is_table = execute and snapshot.schema %}
  {% set columns = adapter.get_columns_in_relation(snapshot) | map(attribute='name') | list if is_table else [] %}
  {% if columns and table.end.strip('"`') | lower not in columns | map('lower') %}{% do varve._refuse(snapshot) %}{% endif %}
  {% do table.update(
    columns=columns, is_open=varve._is_open(table, ''),
    has_flag=table.flag.strip('"`') | lower in columns | map('lower') if columns else settings.get('hard_deletes') == 'new_record') %}
  {% set archive = adapter.get_relation(snapshot.database, snapshot.schema, snapshot.identifier ~ '_archive') if is_table %}
  {% set archived = adapter.get_columns_in_relation(archive) | map(attribute='name') | list if archive else [] %}
  {% if 'varve_archived_at' in archived %}{% do table.update(archive=archive, archived=archived) %}{% endif %}
  {{ return(table) }}
{% endmacro %}

{# Under --defer the relation is in another schema, and in a unit test it is a fixture, so the name alone may have to do. #}
{% macro _node(snapshot) %}
  {% set name = (snapshot.identifier or '') | replace('__dbt__cte__', '') %}
  {% set snapshots = graph.nodes.values() | selectattr('resource_type', 'eq', 'snapshot') | list %}
  {% set named = snapshots | selectattr('alias', 'eq', name) | list or snapshots | selectattr('name', 'eq', name) | list %}
  {% if not named %}{% do varve._refuse(snapshot) %}{% endif %}
  {{ return((named | selectattr('schema', 'eq', snapshot.schema) | list or named)[0]) }}
{% endmacro %}

{% macro _refuse(relation) %}
  {% do exceptions.raise_compiler_error("Varve's history macros take ref('a_snapshot'), and " ~ relation ~ ' is not a snapshot.') %}
{% endmacro %}
