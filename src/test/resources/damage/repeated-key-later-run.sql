-- One run met a repeated key, and the next closed both versions.
-- config: unique_key: sku, strategy: check, check_cols: [cents], hard_deletes: invalidate
-- finds: overlap, repeated id
-- mended: SKU-CLASH, 10, 2024-06-01 21:58:11, 2024-06-01 21:58:13
-- mended: SKU-CLASH, 11, 2024-06-01 21:58:13, 2024-06-01 21:58:16
-- mended: SKU-CLASH, 12, 2024-06-01 21:58:16, null
-- mended: SKU-DROPPED, 20, 2024-06-01 21:58:11, 2024-06-01 21:58:13
-- mended: SKU-RAISED, 30, 2024-06-01 21:58:11, 2024-06-01 21:58:13
-- mended: SKU-RAISED, 31, 2024-06-01 21:58:13, null
create table analytics.history (
  sku text, cents integer, colour text,
  dbt_scd_id text, dbt_updated_at timestamp, dbt_valid_from timestamp, dbt_valid_to timestamp);
insert into analytics.history values
  ('SKU-CLASH', 10, null, '5b6785', '2024-06-01 21:58:11', '2024-06-01 21:58:11', '2024-06-01 21:58:13'),
  ('SKU-CLASH', 11, null, '64113e', '2024-06-01 21:58:13', '2024-06-01 21:58:13', '2024-06-01 21:58:16'),
  ('SKU-CLASH', 12, 'red', '64113e', '2024-06-01 21:58:13', '2024-06-01 21:58:13', '2024-06-01 21:58:16'),
  ('SKU-CLASH', 12, 'red', '4434e0', '2024-06-01 21:58:16', '2024-06-01 21:58:16', null),
  ('SKU-DROPPED', 20, null, '7065e5', '2024-06-01 21:58:11', '2024-06-01 21:58:11', '2024-06-01 21:58:13'),
  ('SKU-RAISED', 30, null, 'a51baa', '2024-06-01 21:58:11', '2024-06-01 21:58:11', '2024-06-01 21:58:13'),
  ('SKU-RAISED', 31, null, '6a3591', '2024-06-01 21:58:13', '2024-06-01 21:58:13', null);
