{{ config(materialized='table', post_hook='select 2', tags='x') }} select 1 as id, current_date as sold, 2 as amount from {{ source('raw','t') }}
