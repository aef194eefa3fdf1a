{{ config(tags='current') }} select 1 as id, 2 as amount
