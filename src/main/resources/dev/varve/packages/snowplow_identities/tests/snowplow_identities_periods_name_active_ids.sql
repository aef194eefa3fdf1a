{#- No period names an id that has itself moved on before the period ends. -#}
{%- set periods = ref('snowplow_identities', 'snowplow_identities_id_mapping_scd') -%}
select periods.snowplow_id, periods.effective_at
from (select * from {{ periods }}) periods
join (
  select snowplow_id, min(effective_at) as merged_at
  from {{ periods }}
  where change_type = 'merged'
  group by snowplow_id
) onward on onward.snowplow_id = periods.active_snowplow_id
where periods.superseded_at is null or onward.merged_at < periods.superseded_at
