{%- set required = 'constraints: [{type: not_null}]' -%}
{%- set time = 'timestamp_ntz' if target.type == 'spark' else 'timestamp' -%}
models:
  - name: snowplow_identities_state
    description: >-
      What has been read of the events so far. It holds one row; the tables whose names extend its own hold the rest.
      Their layout is Varve's own, so build on the six tables and not on these.
    columns:
      - {name: format, description: The number of the state's layout.}
      - {name: mark_at, description: The greatest `load_tstamp` read so far.}
      - {name: settings, description: A hash of each var that the state depends on.}

  - name: snowplow_identities_new_identities
    description: One row for each sighted id, merged or not, from that id's own sightings.
    config: {contract: {enforced: true}}
    columns:
      - {name: snowplow_id, data_type: text, {{ required }}, description: The id., data_tests: [unique]}
      - {name: created_at, data_type: {{ time }}, description: The least `created_at` of its entities.}
      - {name: first_seen_event_id, data_type: text, {{ required }}, description: The event of its first sighting.}
      - {name: first_app_id, data_type: text, description: The app of its first sighting.}
      - {name: last_app_id, data_type: text, description: The app of its last sighting.}
      - {name: first_derived_tstamp, data_type: {{ time }}, {{ required }}, description: The time of its first sighting.}
      - {name: last_derived_tstamp, data_type: {{ time }}, {{ required }}, description: The time of its last sighting.}
      {#- A run checks the var before it writes anything, and says what is wrong with it. #}
      {%- set identifiers = var('snowplow__identifiers') %}
      {%- for identifier in (identifiers if identifiers is iterable else []) if identifier is mapping %}
      - name: {{ tojson(identifier.get('alias', identifier.get('reference')) | string) }}
        data_type: text
        description: {{ tojson('The last `' ~ identifier.get('reference') ~ '` seen with the id, hashed if identifiers are.') }}
      {%- endfor %}

  - name: snowplow_identities_merge_events
    description: One row for each merge event, even if its claims lost. Of several copies it shows the first collected.
    config: {contract: {enforced: true}}
    columns:
      - {name: merge_event_id, data_type: text, {{ required }}, description: The `event_id`., data_tests: [unique]}
      - name: active_snowplow_id
        data_type: text
        {{ required }}
        description: The parent that the event names. Later merges do not update it.
      - {name: collector_tstamp, data_type: {{ time }}, description: When the event was collected.}
      - name: derived_tstamp
        data_type: {{ time }}
        {{ required }}
        description: The event's `derived_tstamp`, or else its `collector_tstamp`.
      - {name: merged, data_type: text, {{ required }}, description: The distinct ids listed as a sorted JSON array.}
      - name: merges
        data_type: text
        {{ required }}
        description: A sorted JSON array of the entries that have a `merged_at`, each with its id and triggering event.

  - name: snowplow_identities_snowplow_id_mapping
    description: One row for each id that has been merged into another.
    config: {contract: {enforced: true}}
    columns:
      - {name: active_snowplow_id, data_type: text, {{ required }}, description: The end of the id's chain of merges.}
      - {name: snowplow_id, data_type: text, {{ required }}, description: The merged id., data_tests: [unique]}
      - name: merged_at
        data_type: {{ time }}
        {{ required }}
        description: When it was merged into its direct parent. Later merges of its ancestors leave this alone.
      - {name: model_tstamp, data_type: {{ time }}, {{ required }}, description: The start of the run that last changed the row.}

  - name: snowplow_identities_id_changes
    description: One row for each sighted id, and one for each time that an id moves to another.
    config: {contract: {enforced: true}}
    columns:
      - name: id_change_key
        data_type: text
        {{ required }}
        description: The MD5 of `snowplow_id`, `previous_snowplow_id` and `effective_at`.
        data_tests: [unique]
      - {name: snowplow_id, data_type: text, {{ required }}, description: The sighted id or the one moved to.}
      - {name: previous_snowplow_id, data_type: text, description: The id that moves. It is null for a sighted id.}
      - {name: effective_at, data_type: {{ time }}, {{ required }}, description: The time of the first sighting or of the move.}
      - {name: changed_at, data_type: {{ time }}, {{ required }}, description: The start of the run that last changed the row.}
      - {name: change_type, data_type: text, {{ required }}, description: Either `created` or `merged`.}
      - name: first_seen_event_id
        data_type: text
        {{ required }}
        description: The event of the first sighting, or the one that triggered the moving id's own merge.
      - {name: first_seen_app_id, data_type: text, description: The app of the first sighting or of that merge's event.}

  - name: snowplow_identities_id_mapping_scd
    description: The periods in which each id mapped to each active id. An id's periods are contiguous, and one is current.
    config: {contract: {enforced: true}}
    columns:
      - {name: active_snowplow_id, data_type: text, {{ required }}, description: What the id maps to in the period.}
      - {name: snowplow_id, data_type: text, {{ required }}, description: The id.}
      - {name: effective_at, data_type: {{ time }}, {{ required }}, description: The first instant of the period.}
      - {name: superseded_at, data_type: {{ time }}, description: The first instant after it. It is null for the current one.}
      - {name: is_current, data_type: boolean, {{ required }}, description: Whether the period still lasts.}
      - name: change_type
        data_type: text
        {{ required }}
        description: It is `created` while the id maps to itself, and `merged` after that.

  - name: snowplow_identities_identifier_mapping
    description: One row for each value that was seen with any id of a cluster. A value seen in two clusters has two rows.
    config: {contract: {enforced: true}}
    columns:
      - {name: active_snowplow_id, data_type: text, {{ required }}, description: The cluster's active id.}
      - {name: id_type, data_type: text, {{ required }}, description: The identifier's alias.}
      - {name: id_value, data_type: text, {{ required }}, description: The value or its hash.}
      - {name: first_seen_event_id, data_type: text, {{ required }}, description: The event of its first sighting in the cluster.}
      - {name: first_app_id, data_type: text, description: The app of that sighting.}
      - {name: last_app_id, data_type: text, description: The app of its last sighting in the cluster.}
      - {name: first_seen_at, data_type: {{ time }}, {{ required }}, description: The time of the first sighting.}
      - {name: last_seen_at, data_type: {{ time }}, {{ required }}, description: The time of the last sighting.}
      - name: uuid
        data_type: text
        {{ required }}
        description: The MD5 of `active_snowplow_id`, `id_type` and `id_value`.
        data_tests: [unique]
