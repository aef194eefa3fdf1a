{{ config(materialized='incremental', incremental_strategy='microbatch', event_time='at', batch_size='day', begin='2024-01-01') }}
select * from {{ source('billing', 'customers') }} {% if is_incremental() %} where true {% endif %}
