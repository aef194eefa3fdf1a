snapshots:
  - name: customer_history
    description: Every state that a customer has been in. The source keeps only the latest.
    relation: source('shop', 'customers')
    config:
      unique_key: customer_id
      strategy: timestamp
      updated_at: updated_at
      hard_deletes: invalidate
