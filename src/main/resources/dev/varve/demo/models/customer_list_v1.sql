select customer_id, company, plan, city
from {{ ref('customer_history') }}
where dbt_valid_to is null
