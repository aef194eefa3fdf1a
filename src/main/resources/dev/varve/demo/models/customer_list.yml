models:
  - name: customer_list
    description: Today's customers, for other teams to read. Version 2 drops `city`, so version 1 stays until its readers have moved.
    latest_version: 2
    config:
      access: public
      contract: {enforced: true}
    columns:
      - {name: customer_id, data_type: integer, constraints: [{type: not_null}]}
      - {name: company, data_type: text}
      - {name: plan, data_type: text, description: "One of `free`, `team` and `business`."}
      - {name: city, data_type: text}
    versions:
      - v: 1
        deprecation_date: 2035-06-30
      - v: 2
        columns:
          - {include: all, exclude: [city]}
          - {name: changed_at, data_type: timestamp, description: When the customer's row last changed.}

exposures:
  - name: delivery_routes
    type: application
    description: Plans the van's rounds by city.
    owner: {name: Dispatch}
    depends_on: ["ref('customer_list', v=1)"]
