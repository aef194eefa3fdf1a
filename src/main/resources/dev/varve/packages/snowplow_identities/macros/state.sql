{#
  One of the state's tables. When only some keys have changed, Varve names a table of them in _identity_keys, and the
  model reads just their rows. The state is never sampled or emptied, since the six tables must stay in step with it.
#}
{% macro _state(table, key='snowplow_id') %}
  {%- set state = ref('snowplow_identities', 'snowplow_identities_state') -%}
  {%- set relation = api.Relation.create(
    database=state.database, schema=state.schema, identifier=state.identifier ~ '__' ~ table) -%}
  {%- if _identity_keys is defined -%}
    (select * from {{ relation }} where {{ key }} in (select id from {{ _identity_keys }}))
  {%- else -%}
    {{ relation }}
  {%- endif -%}
{% endmacro %}

{# The state keeps a sighting as one text that sorts as its time, event_id and app_id would. These take it apart. #}
{% macro _event_id(sighting) -%}
  {{ snowplow_identities._unescaped(sighting, 'split_part(' ~ sighting ~ ', chr(1), 2)') }}
{%- endmacro %}

{% macro _app_id(sighting) -%}
  {{ snowplow_identities._unescaped(sighting, "substr(nullif(split_part(" ~ sighting ~ ", chr(1), 3), ''), 2)") }}
{%- endmacro %}

{% macro _unescaped(sighting, field) -%}
  case when position(chr(2) in {{ sighting }}) = 0 then {{ field }}
    else replace(replace({{ field }}, chr(2) || chr(2), chr(1)), chr(2) || chr(3), chr(2)) end
{%- endmacro %}

{# The parts are texts that are never null. #}
{% macro _key(parts) -%}
  md5(concat_ws('|', {{ parts | join(', ') }}))
{%- endmacro %}

{% macro _time_text(time) %}{{ return(adapter.dispatch('time_text', 'snowplow_identities')(time)) }}{% endmacro %}

{% macro default__time_text(time) %}to_char({{ time }}, 'YYYY-MM-DD HH24:MI:SS.US'){% endmacro %}

{% macro duckdb__time_text(time) %}strftime({{ time }}, '%Y-%m-%d %H:%M:%S.%f'){% endmacro %}

{% macro spark__time_text(time) %}date_format({{ time }}, 'yyyy-MM-dd HH:mm:ss.SSSSSS'){% endmacro %}
