-- A model is a query. ref() names another model or a seed, and sets the order of the build.
select
    cast(read_at as date) as rain_date,
    sum(millimetres) as millimetres
from {{ ref('readings') }}
group by 1
