-- A checked column changed while updated_at went back.
-- config: unique_key: id, strategy: check, check_cols: [cents], updated_at: updated_at
-- finds: ends before start, overlap
-- mended: 1, 100, 2024-03-01, 2024-03-01
-- mended: 1, 90, 2024-03-01, null
-- mended: 2, 200, 2024-03-01, 2024-04-01
-- mended: 2, 210, 2024-04-01, null
create table analytics.history (
  id integer, cents integer, updated_at timestamp,
  dbt_scd_id text, dbt_updated_at timestamp, dbt_valid_from timestamp, dbt_valid_to timestamp);
insert into analytics.history values
  (1, 100, '2024-03-01', 'e61b92', '2024-03-01', '2024-03-01', '2024-02-01'),
  (1, 90, '2024-02-01', '2e82ce', '2024-02-01', '2024-02-01', null),
  (2, 200, '2024-03-01', '1f96ae', '2024-03-01', '2024-03-01', '2024-04-01'),
  (2, 210, '2024-04-01', '9b9d64', '2024-04-01', '2024-04-01', null);
