

select * from {{ source('billing', 'customers') }} where region = '{{ var("region") }}'
