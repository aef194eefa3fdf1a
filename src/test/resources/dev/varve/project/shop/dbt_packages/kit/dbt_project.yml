name: kit
vars: {kit_schema: own, size: 2}
models:
  kit: {+materialized: view, +tags: kit}
