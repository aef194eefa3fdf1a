select
  {{ _key(['snowplow_id', "''", _time_text('first_at')]) }} as id_change_key,
  snowplow_id,
  cast(null as {{ dbt.type_string() }}) as previous_snowplow_id,
  first_at as effective_at,
  changed_at,
  'created' as change_type,
  {{ _event_id('first_seen') }} as first_seen_event_id,
  {{ _app_id('first_seen') }} as first_seen_app_id
from {{ _state('ids') }} ids

union all

select
  {{ _key(['ancestor_id', 'snowplow_id', _time_text('effective_at')]) }},
  ancestor_id,
  snowplow_id,
  effective_at,
  changed_at,
  'merged',
  trigger_id,
  app_id
from {{ _state('moves') }} moves
