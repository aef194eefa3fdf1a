{% macro add_active_snowplow_id(relation, as_of=none, id_column='snowplow_id') -%}
select given.*, coalesce(mapping.varve__active_id, cast(given.{{ id_column }} as {{ dbt.type_string() }})) as active_snowplow_id
from (select * from {{ relation }}) given
left join (
  select snowplow_id as varve__id, active_snowplow_id as varve__active_id
  {%- if as_of is none %}
  from {{ ref('snowplow_identities', 'snowplow_identities_snowplow_id_mapping') }}
  {%- else %}, effective_at as varve__from, superseded_at as varve__until
  from {{ ref('snowplow_identities', 'snowplow_identities_id_mapping_scd') }}
  where change_type = 'merged'
  {%- endif %}
) mapping
  on mapping.varve__id = cast(given.{{ id_column }} as {{ dbt.type_string() }})
  {%- if as_of is not none %}
  and mapping.varve__from <= ({{ as_of }})
  and (mapping.varve__until is null or ({{ as_of }}) < mapping.varve__until)
  {%- endif %}
{% endmacro %}
