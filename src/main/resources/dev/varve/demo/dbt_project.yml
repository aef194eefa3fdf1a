name: varve_demo
version: "1.0"
profile: varve_demo

models:
  varve_demo:
    +materialized: table
