{{ config(materialized='view', schema=var('kit_schema')) }}
select {{ var('size') }} as size from {{ source('vendor', 'items') }}
