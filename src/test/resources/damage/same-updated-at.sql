-- A checked column changed twice while updated_at stood still.
-- config: unique_key: id, strategy: check, check_cols: [cents], updated_at: updated_at
-- finds: repeated id
-- mended: 1, 100, 2024-03-01, 2024-03-01
-- mended: 1, 110, 2024-03-01, 2024-03-01
-- mended: 1, 120, 2024-03-01, null
create table analytics.history (
  id integer, cents integer, updated_at timestamp,
  dbt_scd_id text, dbt_updated_at timestamp, dbt_valid_from timestamp, dbt_valid_to timestamp);
insert into analytics.history values
  (1, 100, '2024-03-01', 'e61b92', '2024-03-01', '2024-03-01', '2024-03-01'),
  (1, 110, '2024-03-01', 'e61b92', '2024-03-01', '2024-03-01', '2024-03-01'),
  (1, 120, '2024-03-01', 'e61b92', '2024-03-01', '2024-03-01', null);
