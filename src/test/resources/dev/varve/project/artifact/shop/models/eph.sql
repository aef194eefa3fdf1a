{{ config(materialized='ephemeral') }} select {{ one() }} as id
