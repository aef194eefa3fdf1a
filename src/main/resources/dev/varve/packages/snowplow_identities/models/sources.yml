sources:
  - name: snowplow_identities
    description: Where the events are, as the vars `snowplow__database` and `snowplow__atomic_schema` say.
    database: {{ tojson(var('snowplow__database', none) or target.get('database')) }}
    schema: {{ tojson(var('snowplow__atomic_schema')) }}
    tables:
      - name: events
        identifier: {{ tojson(var('snowplow__events_table')) }}
        description: One row for each collected event, with its identifiers, its identity entity and any merge.
