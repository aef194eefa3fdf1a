sources:
  - name: billing
    database: ledger
    schema: "{{ var('region') }}_billing"
    description: "{{ doc('announce') }}"
    loader: copier
    tags: [raw]
    meta: {system: billing}
    quoting: {identifier: false, column: true}
    loaded_at_field: loaded_at
    tables:
      - name: customers
        identifier: Customers
        config: {tags: [people], event_time: loaded_at, meta: {personal: true}}
        columns:
          - name: id
            tags: [key]
            data_tests: [unique, {kit.positive: {arguments: {above: 1.5}}}]
      - name: invoices
        freshness: {error_after: {count: 12, period: hour}, filter: "id > 0"}
        external: {location: /data/invoices, partitions: [{name: day, data_type: date}], using: parquet}
      - {name: rates, freshness: null, loaded_at_field: null}
      - {name: closed, config: {enabled: false}, columns: [{name: id, data_tests: [not_null]}]}
  - name: web
    config:
      loaded_at_query: "select max(at) from {{ this }}"
      freshness: {warn_after: {count: 1, period: hour}, error_after: {count: 1, period: day}}
    tables:
      - {name: visits, config: {freshness: {error_after: null}}}
      - {name: clicks, loaded_at_field: clicked_at}
  - name: vendor
    overrides: kit
    schema: vendor_live
    tables: [{name: items, identifier: items_v2}]
