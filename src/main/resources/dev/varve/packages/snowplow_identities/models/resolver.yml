models:
  - name: snowplow_identities_resolved_events
    description: >-
      The events with the ids that the resolver gave them, and a merge event for each merge. It has all the source's
      columns, unhashed, and exists only while the var `varve__resolver` is set.
    columns:
      - name: event_id
        description: Only the first row of each is kept. That of a merge event is made from its trigger's.
        data_tests: [unique, not_null]
      - {name: event_name, description: "As in the source, and `identity_merge` for a merge event."}
      - name: contexts_com_snowplowanalytics_snowplow_identity_2
        description: JSON text with the row's `snowplow_id` as it was then. Null if the row has no usable identifier.
      - name: unstruct_event_com_snowplowanalytics_snowplow_identity_merge_2
        description: JSON text, in merge events alone, with the surviving id and the ids that were merged into it.
