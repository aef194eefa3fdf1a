semantic_models:
  - name: sales
    model: ref('orders')
    config: {group: finance, meta: {layer: semantic}}
    defaults: {agg_time_dimension: sold_on}
    entities: [{name: sale, type: primary, expr: id}]
    dimensions:
      - {name: sold_on, type: time, type_params: {time_granularity: day}}
      - {name: status, type: categorical, description: "{{ doc('announce') }}"}
    measures:
      - {name: amount, agg: sum}
      - {name: sale_count, agg: SUM, expr: 1, create_metric: true}
metrics:
  - name: revenue
    label: Revenue
    type: simple
    filter: "{{ Dimension('sale__status') }} = 'placed'"
    type_params: {measure: {name: amount, fill_nulls_with: 0}}
  - {name: per_sale, label: Per sale, type: ratio, type_params: {numerator: revenue, denominator: sale_count}}
  - {name: running, label: Running, type: cumulative, type_params: {measure: amount, cumulative_type_params: {window: 7 days}}}
  - name: growth
    label: Growth
    type: derived
    type_params: {expr: revenue - before, metrics: [revenue, {name: revenue, alias: before, offset_window: 1 month}]}
  - name: returning
    label: Returning
    type: conversion
    type_params: {conversion_type_params: {base_measure: sale_count, conversion_measure: sale_count, entity: sale}}
saved_queries:
  - name: daily
    tags: report
    query_params:
      metrics: [revenue]
      group_by: ["TimeDimension('metric_time', 'day')"]
      where: ["{{ Dimension('sale__status') }} = 'placed'"]
    exports: [{name: daily_revenue, config: {export_as: table, schema: reports}}]
