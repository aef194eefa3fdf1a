groups:
  - {name: g, owner: {name: Team, slack: x}, description: gg}
macros:
  - {name: one, description: m, arguments: [{name: a, type: int}]}
sources:
  - name: raw
    schema: "{{ target.schema }}"
    config: {freshness: {warn_after: {count: 1, period: day}}, loaded_at_field: at}
    tables:
      - name: t
        external: {location: x, foo: 1}
        columns: [{name: id, data_tests: [not_null]}]
      - name: u
snapshots:
  - {name: snap, relation: "ref('orders')", config: {unique_key: id, strategy: timestamp, updated_at: sold}}
models:
  - name: spine
    time_spine: {standard_granularity_column: date_day}
    columns: [{name: date_day, granularity: day}]
  - name: orders
    description: "{{ doc('d') }}"
    config: {group: g, contract: {enforced: true}}
    deprecation_date: 2099-01-01
    constraints: [{type: primary_key, columns: [id]}]
    columns:
      - {name: id, data_type: int, constraints: [{type: not_null}], data_tests: [unique, {relationships: {arguments: {to: "ref('list')", field: id}}}], config: {tags: [c], meta: {k: v}}}
      - {name: sold, data_type: date}
      - {name: amount, data_type: int}
  - name: ver
    latest_version: 1
    versions: [{v: 1}, {v: 2}]
unit_tests:
  - name: ut
    model: ver
    versions: {include: [1]}
    overrides: {vars: {a: 1}}
    given: [{input: "ref('eph')", format: csv, fixture: fx}]
    expect: {rows: [{id: 1}]}
exposures:
  - {name: dash, type: dashboard, owner: {email: team@example.com}, depends_on: ["ref('orders')", "source('raw','t')", "metric('total')"], config: {tags: [e]}}
semantic_models:
  - name: sm
    model: ref('orders')
    defaults: {agg_time_dimension: sold}
    entities: [{name: id, type: primary}]
    dimensions: [{name: sold, type: time, type_params: {time_granularity: day}}]
    measures: [{name: amount, agg: sum}]
metrics:
  - {name: total, label: Total, type: simple, type_params: {measure: amount}, filter: "1=1"}
  - {name: twice, label: Twice, type: derived, type_params: {expr: total*2, metrics: [total]}}
saved_queries:
  - name: sq
    query_params: {metrics: [total], group_by: ["TimeDimension('metric_time','day')"]}
    exports: [{name: ex, config: {export_as: table}}]
