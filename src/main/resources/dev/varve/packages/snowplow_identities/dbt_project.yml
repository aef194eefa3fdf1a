name: snowplow_identities
version: '1.0.0'

vars:
  snowplow__atomic_schema: atomic
  snowplow__events_table: events
  snowplow__start_date: '2020-01-01'
  snowplow__identifiers:
    - {reference: domain_userid, alias: domain_userid}
    - {reference: user_id, alias: user_id}
  snowplow__hash_identifiers: false
  snowplow__app_id: []
  snowplow__identities_app_id: []
  snowplow__lookback_days: 1

models:
  snowplow_identities:
    +schema: derived
