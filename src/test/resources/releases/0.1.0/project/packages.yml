packages: [{package: varve/snowplow_identities}]
