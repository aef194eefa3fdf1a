-- A row had no updated_at.
-- config: unique_key: code, strategy: timestamp, updated_at: edited_at
-- finds: null start
-- mended: T-DATED, new, 2024-01-01, 2024-01-02
-- mended: T-DATED, taken, 2024-01-02, null
create table analytics.history (
  code text, state text, edited_at timestamp,
  dbt_scd_id text, dbt_updated_at timestamp, dbt_valid_from timestamp, dbt_valid_to timestamp);
insert into analytics.history values
  ('T-DATED', 'new', '2024-01-01', '392c35', '2024-01-01', '2024-01-01', '2024-01-02'),
  ('T-DATED', 'taken', '2024-01-02', 'ecd82e', '2024-01-02', '2024-01-02', null),
  ('T-UNDATED', 'new', null, '8519a1', null, null, null);
