select 'login' as id_type, 'forgotten' as id_value, timestamp '2025-01-02 12:00' as erased_at
