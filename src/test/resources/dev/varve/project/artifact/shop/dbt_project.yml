name: shop
profile: shop
version: "1.0"
on-run-start: ["select 1"]
models:
  shop:
    +persist_docs: {relation: true}
    +meta: {a: 1}
seeds:
  +quote_columns: false
