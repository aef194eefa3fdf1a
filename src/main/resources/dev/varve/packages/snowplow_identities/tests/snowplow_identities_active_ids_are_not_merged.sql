{#- Each of these tests reads one table, since a run may select some tables and leave the others behind. -#}
{%- set mapping = ref('snowplow_identities', 'snowplow_identities_snowplow_id_mapping') -%}
select snowplow_id, active_snowplow_id
from {{ mapping }}
where active_snowplow_id in (select snowplow_id from {{ mapping }})
