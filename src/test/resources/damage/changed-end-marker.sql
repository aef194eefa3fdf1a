-- dbt_valid_to_current was changed and then dropped, and each time every row was inserted again.
-- config: unique_key: id, strategy: timestamp, updated_at: updated_at
-- finds: several open, overlap, repeated id, mixed end markers
-- mended: 1, 2024-01-01, 2024-01-01, 2024-01-02
-- mended: 1, 2024-01-02, 2024-01-02, null
-- mended: 2, 2024-01-01, 2024-01-01, null
create table analytics.history (
  id integer, updated_at timestamp,
  dbt_scd_id text, dbt_updated_at timestamp, dbt_valid_from timestamp, dbt_valid_to timestamp);
insert into analytics.history values
  (1, '2024-01-01', '8bd603', '2024-01-01', '2024-01-01', '2999-12-31'),
  (1, '2024-01-02', '37079b', '2024-01-02', '2024-01-02', '9999-12-31'),
  (1, '2024-01-02', '37079b', '2024-01-02', '2024-01-02', null),
  (2, '2024-01-01', 'f8e4dc', '2024-01-01', '2024-01-01', '2999-12-31'),
  (2, '2024-01-01', 'f8e4dc', '2024-01-01', '2024-01-01', '9999-12-31'),
  (2, '2024-01-01', 'f8e4dc', '2024-01-01', '2024-01-01', null);
