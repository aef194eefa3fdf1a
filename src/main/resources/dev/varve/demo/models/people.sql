-- One row for each person, however many ids their visits were given.
select
    active_snowplow_id,
    max(login) as login,
    count(*) as ids,
    min(first_derived_tstamp) as first_seen_at
from (
    {{ snowplow_identities.add_active_snowplow_id(ref('snowplow_identities_new_identities')) }}
) as ids
group by active_snowplow_id
