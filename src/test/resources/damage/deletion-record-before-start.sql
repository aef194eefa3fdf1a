-- A row from a clock that ran ahead was deleted, under new_record.
-- config: unique_key: id, strategy: timestamp, updated_at: updated_at, hard_deletes: new_record
-- finds: ends before start, overlap
-- mended: 1, 2099-01-01, 2099-01-01, 2099-01-01
-- mended: 1, 2099-01-01, 2099-01-01, null
create table analytics.history (
  id integer, updated_at timestamp,
  dbt_scd_id text, dbt_updated_at timestamp, dbt_valid_from timestamp, dbt_valid_to timestamp, dbt_is_deleted text);
insert into analytics.history values
  (1, '2099-01-01', '92a0f8', '2099-01-01', '2099-01-01', '2024-06-01 21:58:01', 'False'),
  (1, '2099-01-01', 'f9cae1', '2024-06-01 21:58:01', '2024-06-01 21:58:01', null, 'True');
