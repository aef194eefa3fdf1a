select
  event_id as merge_event_id,
  parent_id as active_snowplow_id,
  collected_at as collector_tstamp,
  event_at as derived_tstamp,
  listed as merged,
  entries as merges
from {{ _state('merges', key='event_id') }} merges
