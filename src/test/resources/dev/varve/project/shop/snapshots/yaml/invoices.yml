snapshots:
  - name: invoice_history
    relation: source('billing', 'invoices')
    config: {schema: history, hard_deletes: new_record}
    columns: [{name: id, data_tests: [not_null]}]
