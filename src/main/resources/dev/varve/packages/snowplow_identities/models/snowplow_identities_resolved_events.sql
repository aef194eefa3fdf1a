{#- Varve reads the new rows of this query, gives them their ids, and stores the result. -#}
{%- set resolver = var('varve__resolver', none) -%}
{{- config(enabled=resolver is not none) -}}
{%- if resolver is mapping and resolver.get('erasures') is string %}
  {%- do ref(resolver['erasures']) %}
{%- endif -%}
select * from {{ source('snowplow_identities', 'events') }}
