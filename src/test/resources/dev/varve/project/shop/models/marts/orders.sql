{{ config(tags=['daily'], meta={'tier': 2}, grants={'+select': 'analyst'}, post_hook="select * from {{ ref('countries') }}") }}
{{ config({'tags': 'late', 'pre_hook': after_commit('select 3'), 'owner_note': 'custom'}) }}
select {{ kit.greet('x') }} from {{ ref('customers') }}, {{ ref('inlined') }}, {{ ref('kit', 'parts') }}, {{ ref('prices', v=1) }}
