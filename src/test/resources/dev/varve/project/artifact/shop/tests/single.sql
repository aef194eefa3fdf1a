select * from {{ ref('ver', v=1) }} where false
