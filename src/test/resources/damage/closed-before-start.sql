-- A row from a clock that ran ahead was deleted.
-- config: unique_key: id, strategy: timestamp, updated_at: updated_at, hard_deletes: invalidate
-- finds: ends before start
-- mended: 1, 2099-01-01, 2099-01-01, 2099-01-01
create table analytics.history (
  id integer, updated_at timestamp,
  dbt_scd_id text, dbt_updated_at timestamp, dbt_valid_from timestamp, dbt_valid_to timestamp);
insert into analytics.history values
  (1, '2099-01-01', '92a0f8', '2099-01-01', '2099-01-01', '2024-06-01 21:58:00');
