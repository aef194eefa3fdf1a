-- Overlapping runs had doubled a version, and the next run gave each copy a successor.
-- config: unique_key: code, strategy: timestamp, updated_at: updated_at
-- finds: several open, overlap, repeated id
-- mended: INV-DOUBLED, 10, 2024-01-01, 2024-01-02
-- mended: INV-DOUBLED, 11, 2024-01-02, null
-- mended: INV-SINGLE, 20, 2024-01-01, 2024-01-02
-- mended: INV-SINGLE, 21, 2024-01-02, null
create table analytics.history (
  code text, cents integer, updated_at timestamp,
  dbt_scd_id text, dbt_updated_at timestamp, dbt_valid_from timestamp, dbt_valid_to timestamp);
insert into analytics.history values
  ('INV-DOUBLED', 10, '2024-01-01', '64fc4e', '2024-01-01', '2024-01-01', '2024-01-02'),
  ('INV-DOUBLED', 10, '2024-01-01', '64fc4e', '2024-01-01', '2024-01-01', '2024-01-02'),
  ('INV-DOUBLED', 11, '2024-01-02', '0edd69', '2024-01-02', '2024-01-02', null),
  ('INV-DOUBLED', 11, '2024-01-02', '0edd69', '2024-01-02', '2024-01-02', null),
  ('INV-SINGLE', 20, '2024-01-01', '221d91', '2024-01-01', '2024-01-01', '2024-01-02'),
  ('INV-SINGLE', 21, '2024-01-02', '16a206', '2024-01-02', '2024-01-02', null);
