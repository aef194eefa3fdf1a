{%- set aliases = [] -%}
{%- set identifiers = var('snowplow__identifiers') -%}
{%- for identifier in (identifiers if identifiers is iterable else []) if identifier is mapping -%}
  {%- do aliases.append(identifier.get('alias', identifier.get('reference'))) -%}
{%- endfor -%}

select
  ids.snowplow_id,
  ids.created_at,
  {{ _event_id('ids.first_seen') }} as first_seen_event_id,
  {{ _app_id('ids.first_seen') }} as first_app_id,
  {{ _app_id('ids.last_seen') }} as last_app_id,
  ids.first_at as first_derived_tstamp,
  ids.last_at as last_derived_tstamp
  {%- for alias in aliases %},
  substr(latest.value_{{ loop.index }}, position(chr(1) || chr(1) || '=' in latest.value_{{ loop.index }}) + 3) as {{ alias }}
  {%- endfor %}
from {{ _state('ids') }} ids
left join (
  select snowplow_id
    {#- Behind its last sighting, a value sorts by that first and by itself on a tie. #}
    {%- for alias in aliases %},
    max(case when id_type = '{{ alias }}' then last_seen || chr(1) || chr(1) || '=' || id_value end) as value_{{ loop.index }}
    {%- endfor %}
  from {{ _state('values') }} held
  group by snowplow_id
) latest on latest.snowplow_id = ids.snowplow_id
