name: varve_demo
version: "1.0"
profile: varve_demo

models:
  varve_demo:
    +materialized: table

# The bundled package gives each visit an id, and merges the ids that turn out to be one person.
vars:
  snowplow__atomic_schema: shop
  snowplow__events_table: visits
  snowplow__identifiers: [{reference: login}, {reference: device}]
  varve__resolver:
    identifiers:
      - {name: login, unique: true}
      - {name: device}
