{% snapshot customer_history %}
{{ config(target_schema='vault', snapshot_meta_column_names={'dbt_valid_to': 'ends'}) }}
select * from {{ ref('customers') }}
{% endsnapshot %}
