sources:
  - name: vendor
    schema: vendor_raw
    loaded_at_field: loaded
    tables:
      - {name: items, columns: [{name: id, tests: [unique]}]}
      - {name: prices}
