name: app
profile: app
vars:
  snowplow__identifiers: [{reference: login}, {reference: device}]
  varve__resolver:
    identifiers: [{name: login, unique: true, blocked: [test]}, {name: device}]
    erasures: erasures
