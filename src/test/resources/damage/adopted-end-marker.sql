-- dbt_valid_to_current was adopted, and only new rows got it.
-- config: unique_key: id, strategy: timestamp, updated_at: updated_at, dbt_valid_to_current: "cast('9999-12-31' as timestamp)"
-- finds: mixed end markers
-- mended: 1, 2024-01-01, 2024-01-01, 2024-01-02
-- mended: 1, 2024-01-02, 2024-01-02, 9999-12-31
-- mended: 2, 2024-01-01, 2024-01-01, 9999-12-31
-- mended: 3, 2024-01-01, 2024-01-01, 9999-12-31
create table analytics.history (
  id integer, updated_at timestamp,
  dbt_scd_id text, dbt_updated_at timestamp, dbt_valid_from timestamp, dbt_valid_to timestamp);
insert into analytics.history values
  (1, '2024-01-01', '8bd603', '2024-01-01', '2024-01-01', '2024-01-02'),
  (1, '2024-01-02', '37079b', '2024-01-02', '2024-01-02', '9999-12-31'),
  (2, '2024-01-01', 'f8e4dc', '2024-01-01', '2024-01-01', null),
  (3, '2024-01-01', '36d97e', '2024-01-01', '2024-01-01', null);
