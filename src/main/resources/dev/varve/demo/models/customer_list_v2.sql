select customer_id, company, plan, dbt_valid_from as changed_at
from {{ ref('customer_history') }}
where dbt_valid_to is null
