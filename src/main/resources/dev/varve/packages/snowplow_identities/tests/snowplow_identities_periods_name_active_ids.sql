{#- A current period names the id's active id, and no period names an id that has itself moved on by then. -#}
{%- set mapping = ref('snowplow_identities', 'snowplow_identities_snowplow_id_mapping') -%}
select periods.snowplow_id, periods.effective_at
from (select * from {{ ref('snowplow_identities', 'snowplow_identities_id_mapping_scd') }}) periods
left join (select * from {{ mapping }}) own on own.snowplow_id = periods.snowplow_id
left join (select * from {{ mapping }}) onward on onward.snowplow_id = periods.active_snowplow_id
where (periods.is_current and periods.active_snowplow_id <> coalesce(own.active_snowplow_id, periods.snowplow_id))
  or (onward.merged_at is not null and (periods.is_current or onward.merged_at < periods.superseded_at))
