{{ config(materialized='ephemeral') }} select * from {{ ref('countries') }}
