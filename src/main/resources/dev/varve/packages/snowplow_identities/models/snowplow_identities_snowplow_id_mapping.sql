select
  active_id as active_snowplow_id,
  snowplow_id,
  merged_at,
  changed_at as model_tstamp
from {{ _state('links') }} links
