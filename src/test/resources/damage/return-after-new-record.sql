-- A deleted row came back with its old time, under new_record, and then changed.
-- config: unique_key: id, strategy: timestamp, updated_at: updated_at, hard_deletes: new_record
-- finds: ends before start, overlap, repeated id
-- mended: 1, free, 2024-01-01, 2024-02-01
-- mended: 1, free, 2024-02-01, 2024-06-01 21:59:20
-- mended: 1, free, 2024-06-01 21:59:20, 2024-06-01 21:59:20
-- mended: 1, team, 2024-06-01 21:59:20, null
create table analytics.history (
  id integer, plan text, updated_at timestamp,
  dbt_scd_id text, dbt_updated_at timestamp, dbt_valid_from timestamp, dbt_valid_to timestamp, dbt_is_deleted text);
insert into analytics.history values
  (1, 'free', '2024-01-01', '8bd603', '2024-01-01', '2024-01-01', '2024-06-01 21:59:20', 'False'),
  (1, 'free', '2024-01-01', '08d801', '2024-06-01 21:59:20', '2024-06-01 21:59:20', '2024-01-01', 'True'),
  (1, 'free', '2024-01-01', '8bd603', '2024-01-01', '2024-01-01', '2024-02-01', 'False'),
  (1, 'team', '2024-02-01', '2e82ce', '2024-02-01', '2024-02-01', null, 'False');
