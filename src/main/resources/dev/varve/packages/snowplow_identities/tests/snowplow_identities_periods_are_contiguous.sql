select snowplow_id, effective_at
from (
  select *, lead(effective_at) over (partition by snowplow_id order by effective_at) as next_at
  from {{ ref('snowplow_identities', 'snowplow_identities_id_mapping_scd') }}
) periods
where superseded_at is distinct from next_at or superseded_at <= effective_at or is_current <> (next_at is null)
