select * from {{ ref('long_gone') }}
