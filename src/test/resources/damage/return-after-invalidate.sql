-- Deleted rows came back with times from before their deletion.
-- config: unique_key: id, strategy: timestamp, updated_at: updated_at, hard_deletes: invalidate
-- finds: overlap, repeated id
-- mended: 1, free, 2024-01-01, 2024-06-01 21:59:11
-- mended: 1, free, 2024-06-01 21:59:11, null
-- mended: 2, free, 2024-01-01, 2024-02-01
-- mended: 2, team, 2024-02-01, null
create table analytics.history (
  id integer, plan text, updated_at timestamp,
  dbt_scd_id text, dbt_updated_at timestamp, dbt_valid_from timestamp, dbt_valid_to timestamp);
insert into analytics.history values
  (1, 'free', '2024-01-01', '8bd603', '2024-01-01', '2024-01-01', '2024-06-01 21:59:11'),
  (1, 'free', '2024-01-01', '8bd603', '2024-01-01', '2024-01-01', null),
  (2, 'free', '2024-01-01', 'f8e4dc', '2024-01-01', '2024-01-01', '2024-06-01 21:59:11'),
  (2, 'team', '2024-02-01', '30acef', '2024-02-01', '2024-02-01', null);
