{# Varve does not store these rows. It reads the new ones, and keeps only what the six tables need. -#}
select *
{%- if var('varve__resolver', none) is none %}
from {{ source('snowplow_identities', 'events') }}
{%- else %}
from {{ ref('snowplow_identities', 'snowplow_identities_resolved_events') }}
{%- endif %}
