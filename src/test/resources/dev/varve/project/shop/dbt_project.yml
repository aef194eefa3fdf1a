name: shop
version: 1.0
profile: app
model-paths: [models/]
require-dbt-version: [">=1.5.0", "<2.0.0"]
on-run-start: "select '{{ target.name }}'"
on-run-end: ["select 1", "{{ announce('done') }}"]
dispatch:
  - {macro_namespace: kit, search_order: [shop, kit]}
vars:
  region: north
  shop: {floor: 3}
  kit: {kit_schema: from_root}
models:
  +persist_docs: {relation: true}
  shop:
    +tags: everything
    +meta: {team: data, tier: 1}
    +grants: {select: [reader]}
    +pre-hook: "select '{{ this }}'"
    materialized: view
    marts:
      +materialized: "{{ 'table' if target.name == 'dev' else 'view' }}"
      +schema: marts
      +docs: {node_color: teal}
      +post_hook: [{sql: "select 2", transaction: false}]
    retired: {+enabled: false}
  kit:
    +tags: [vendored]
    parts: {+materialized: table}
seeds:
  shop:
    +column_types: {id: bigint}
    countries: {+quote_columns: true, +column_types: {code: text}}
snapshots:
  +strategy: timestamp
  +updated_at: changed_at
  +unique_key: id
tests:
  shop: {+severity: warn, marts: {+store_failures: true}}
sources:
  shop:
    +meta: {from: project}
    staging: {billing: {+freshness: {warn_after: {count: 3, period: day}}}}
unit_tests: {+tags: unit}
exposures: {+enabled: true}
