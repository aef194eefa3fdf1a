macros:
  - name: add_active_snowplow_id
    description: >-
      A query for all rows and columns of a relation, and `active_snowplow_id`: the id that each row's own has been
      merged into, or else its own.
    arguments:
      - {name: relation, type: any, description: A relation or the name of a common table expression.}
      - name: as_of
        type: optional[string]
        description: >-
          A column or expression that gives each row's time, in UTC and without a zone. Merges after it do not count.
          Without it, all do.
      - {name: id_column, type: string, description: "The column that holds the id, `snowplow_id` by default."}
