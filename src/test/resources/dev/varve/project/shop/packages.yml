packages: [{local: dbt_packages/kit}]
