snapshots:
  - name: account_history
    relation: source('atomic', 'accounts')
    config: {unique_key: id, strategy: timestamp, updated_at: updated_at, hard_deletes: new_record}
  - name: change_history
    relation: source('atomic', 'changes')
    config:
      unique_key: id
      strategy: check
      check_cols: [plan]
      updated_at: updated_at
      meta: {varve: {on_duplicate_key: history}}
