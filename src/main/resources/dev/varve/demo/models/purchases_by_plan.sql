select
    plans.plan,
    count(purchases.purchase_id) as purchases,
    coalesce(sum(purchases.amount), 0) as amount
from {{ ref('plans') }} as plans
left join {{ ref('purchases_with_plan') }} as purchases on purchases.plan = plans.plan
group by plans.plan, plans.tier
order by plans.tier
