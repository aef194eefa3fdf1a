select
  active_id as active_snowplow_id,
  id_type,
  id_value,
  {{ _event_id('first_seen') }} as first_seen_event_id,
  {{ _app_id('first_seen') }} as first_app_id,
  {{ _app_id('last_seen') }} as last_app_id,
  first_at as first_seen_at,
  last_at as last_seen_at,
  {{ _key(['active_id', 'id_type', 'id_value']) }} as uuid
from (
  select
    coalesce(links.active_id, held.snowplow_id) as active_id,
    held.id_type,
    held.id_value,
    min(held.first_at) as first_at,
    max(held.last_at) as last_at,
    min(held.first_seen) as first_seen,
    max(held.last_seen) as last_seen
  from {{ _state('values') }} held
  left join {{ _state('links') }} links on links.snowplow_id = held.snowplow_id
  group by 1, 2, 3
) clustered
