-- A row had no key.
-- config: unique_key: club_no, strategy: timestamp, updated_at: updated_at
-- finds: null key
-- mended: 1, 1, 2024-01-01, 2024-01-02
-- mended: 1, 1, 2024-01-02, null
create table analytics.history (
  club_no integer, member_no integer, updated_at timestamp,
  dbt_scd_id text, dbt_updated_at timestamp, dbt_valid_from timestamp, dbt_valid_to timestamp);
insert into analytics.history values
  (1, 1, '2024-01-01', '8bd603', '2024-01-01', '2024-01-01', '2024-01-02'),
  (1, 1, '2024-01-02', '37079b', '2024-01-02', '2024-01-02', null),
  (null, null, '2024-01-02', 'b3c35b', '2024-01-02', '2024-01-02', null);
