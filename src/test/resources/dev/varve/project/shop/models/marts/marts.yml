version: 2
anchors:
  - &key {name: id, data_type: integer}
groups:
  - {name: finance, owner: {name: Finance, channel: money}, description: The books, config: {meta: {cost: 1}}}
models:
  - name: orders
    description: "Orders. {{ doc('announce') }}"
    group: finance
    config: {alias: all_orders, tags: [yaml], meta: {tier: 3, since: 2020-01-02}, pre_hook: "select '{{ this.name }}'"}
    data_tests:
      - unique: {column_name: "id || '-' || day"}
      - test_name: not_null
        name: orders_have_a_day
        description: "{{ doc('announce') }}"
        arguments: {column_name: day}
    columns:
      - <<: *key
        description: "{{ doc('order_id') }}"
        meta: {a: 1}
        config: {meta: {b: 2}, tags: key}
        sensitivity: low
        data_tests:
          - unique
          - not_null: {config: {where: "day > '{{ var('floor') }}' and \"id\" > 0", limit: 5, tags: [strict]}}
          - positive: {severity: error}
          - relationships: {arguments: {to: ref('customers'), field: id}}
      - name: status
        quote: true
        tests:
          - accepted_values: {values: [placed, "it's gone", né, 1, 2.5, yes, null, 2024-01-01, a_rather_long_value], quote: false}
          - unique: {config: {enabled: false}}
          - not_null: {config: {store_failures_as: view, schema: audits}}
  - name: prices
    latest_version: 2
    config: {contract: {enforced: true}, access: public, tags: [priced]}
    constraints: [{type: check, expression: amount > 0, name: positive}]
    columns:
      - {<<: *key, constraints: [{type: primary_key}], data_tests: [unique]}
      - {name: amount, data_type: integer, constraints: [{type: foreign_key, to: ref('countries'), to_columns: [id]}]}
      - {name: legacy, data_type: integer}
    versions:
      - {v: 1, deprecation_date: 2999-01-01 10:00:00+02:00, config: {alias: old_prices, tags: [old]}}
      - {v: 2, columns: [{include: all, exclude: [legacy]}]}
      - {v: 2.5, defined_in: next_prices, description: Next, columns: [{include: [id]}]}
  - name: days
    time_spine: {standard_granularity_column: day}
    columns: [{name: day, granularity: day}]
unit_tests:
  - name: keeps_amounts
    model: prices
    versions: {exclude: [1]}
    given: [{input: ref('countries')}]
    expect: {format: csv, fixture: amounts}
  - name: reads_customers
    model: events
    overrides: {macros: {is_incremental: true}, vars: {region: south}}
    given:
      - {input: this, format: sql, rows: select 1 as id}
      - {input: "source('billing', 'customers')", rows: [{id: null}, {id: 1, at: 2024-01-01}]}
    expect: {format: csv, rows: "id,at\n1,\n"}
exposures:
  - name: board
    type: dashboard
    maturity: high
    owner: {email: data@example.com}
    tags: [weekly]
    config: {tags: [board], meta: {a: 1}}
    depends_on: [ref('prices'), "source('web', 'visits')", metric('revenue')]
