-- The first run met repeated keys.
-- config: unique_key: sku, strategy: timestamp, updated_at: updated_at
-- finds: several open, repeated id
-- mended: SKU-CLASH, 30, 2024-01-01, 2024-01-02
-- mended: SKU-CLASH, 31, 2024-01-02, null
-- mended: SKU-GOOD, 10, 2024-01-01, null
-- mended: SKU-TWIN, 20, 2024-01-01, null
create table analytics.history (
  sku text, cents integer, updated_at timestamp,
  dbt_scd_id text, dbt_updated_at timestamp, dbt_valid_from timestamp, dbt_valid_to timestamp);
insert into analytics.history values
  ('SKU-CLASH', 30, '2024-01-01', 'db8194', '2024-01-01', '2024-01-01', null),
  ('SKU-CLASH', 31, '2024-01-02', 'ada47b', '2024-01-02', '2024-01-02', null),
  ('SKU-GOOD', 10, '2024-01-01', '9f0c6d', '2024-01-01', '2024-01-01', null),
  ('SKU-TWIN', 20, '2024-01-01', '13d55d', '2024-01-01', '2024-01-01', null),
  ('SKU-TWIN', 20, '2024-01-01', '13d55d', '2024-01-01', '2024-01-01', null);
