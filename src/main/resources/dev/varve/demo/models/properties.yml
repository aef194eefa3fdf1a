sources:
  - name: shop
    description: A print shop's own database, which overwrites a customer's row on every change.
    tables:
      - name: customers
      - name: purchases

models:
  - name: purchases_with_plan
    description: Each purchase, with the plan that its customer held at the time.
    columns:
      - name: purchase_id
        data_tests: [unique, not_null]
      - name: plan
        data_tests:
          - not_null
          - relationships:
              arguments: {to: "ref('plans')", field: plan}

  - name: purchases_by_plan
    description: How much was bought under each plan.

  - name: people
    description: Each visitor of the web shop, once, whichever devices they came on.
    columns:
      - name: active_snowplow_id
        data_tests: [unique]
