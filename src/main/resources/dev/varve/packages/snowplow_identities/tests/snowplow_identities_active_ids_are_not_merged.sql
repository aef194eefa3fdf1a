{%- set mapping = ref('snowplow_identities', 'snowplow_identities_snowplow_id_mapping') -%}
select active_snowplow_id
from (
  select active_snowplow_id from {{ mapping }}
  union
  select active_snowplow_id from {{ ref('snowplow_identities', 'snowplow_identities_identifier_mapping') }}
) active
where active_snowplow_id in (select snowplow_id from {{ mapping }})
