{{ config(materialized='view') }}

-- Each purchase meets the one version of its customer that was true when it was made.
select purchase.purchase_id, purchase.customer_id, purchase.made_at, purchase.amount, customer.plan
from {{ source('shop', 'purchases') }} as purchase
left join {{ ref('customer_history') }} as customer
    on customer.customer_id = purchase.customer_id
    and purchase.made_at >= customer.dbt_valid_from
    and (purchase.made_at < customer.dbt_valid_to or customer.dbt_valid_to is null)
