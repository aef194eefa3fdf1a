{# An id's first move comes at the time of its own link. -#}
select
  ids.snowplow_id as active_snowplow_id,
  ids.snowplow_id,
  ids.first_at as effective_at,
  links.merged_at as superseded_at,
  links.merged_at is null as is_current,
  'created' as change_type
from {{ _state('ids') }} ids
left join {{ _state('links') }} links on links.snowplow_id = ids.snowplow_id
where links.merged_at is null or ids.first_at < links.merged_at

union all

select ancestor_id, snowplow_id, effective_at, superseded_at, superseded_at is null, 'merged'
from {{ _state('moves') }} moves
