-- Two keys joined to one text, so a change to one closed both.
-- config: unique_key: [origin, goal], strategy: timestamp, updated_at: updated_at
-- finds: repeated id
-- mended: a, b|c, 2024-01-01, null
-- mended: a|b, c, 2024-01-01, 2024-01-02
-- mended: a|b, c, 2024-01-02, null
create table analytics.history (
  origin text, goal text, fare integer, updated_at timestamp,
  dbt_scd_id text, dbt_updated_at timestamp, dbt_valid_from timestamp, dbt_valid_to timestamp);
insert into analytics.history values
  ('a', 'b|c', 20, '2024-01-01', 'b4ab1a', '2024-01-01', '2024-01-01', '2024-01-02'),
  ('a|b', 'c', 10, '2024-01-01', 'b4ab1a', '2024-01-01', '2024-01-01', '2024-01-02'),
  ('a|b', 'c', 11, '2024-01-02', '9b395a', '2024-01-02', '2024-01-02', null);
