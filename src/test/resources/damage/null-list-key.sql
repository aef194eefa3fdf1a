-- A row had no part of its key.
-- config: unique_key: [club_no, member_no], strategy: timestamp, updated_at: updated_at
-- finds: null key
-- mended: 1, 1, 2024-01-01, 2024-01-02
-- mended: 1, 1, 2024-01-02, null
create table analytics.history (
  club_no integer, member_no integer, updated_at timestamp,
  dbt_scd_id text, dbt_updated_at timestamp, dbt_valid_from timestamp, dbt_valid_to timestamp);
insert into analytics.history values
  (1, 1, '2024-01-01', '42617e', '2024-01-01', '2024-01-01', '2024-01-02'),
  (1, 1, '2024-01-02', '00c6d1', '2024-01-02', '2024-01-02', null),
  (null, null, '2024-01-02', 'f0ef6f', '2024-01-02', '2024-01-02', null);
