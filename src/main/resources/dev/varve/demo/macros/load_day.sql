{# Stands in for a nightly load: sets the source tables to what the shop held at the end of a day, from 1 to 6. #}
{% macro load_day(day, twice=false) %}
  {% set day_end = "timestamp '2025-03-01' + interval '" ~ (day | int) ~ " days'" %}
  {% do run_query('create schema if not exists shop') %}

  {% call statement('customers') %}
    create or replace table shop.customers as
    with changes as (
      select *, row_number() over (partition by customer_id order by changed_at desc) as age
      from (values
        (1, 'Corner Bakery', 'free', 'Leeds', '2025-03-01 08:00'),
        (2, 'Harbour Cycles', 'team', 'Bristol', '2025-03-01 08:30'),
        (3, 'Hillside Nursery', 'free', 'Derby', '2025-03-01 09:15'),
        (1, 'Corner Bakery', 'team', 'Leeds', '2025-03-02 11:00'),
        (4, 'Old Mill Books', 'free', 'Bath', '2025-03-02 14:20'),
        (1, 'Corner Bakery', 'team', 'York', '2025-03-03 16:45'),
        (3, 'Hillside Nursery', null, null, '2025-03-04 10:00'),
        (2, 'Harbour Cycles', 'free', 'Bristol', '2025-03-04 12:00'),
        (1, 'Corner Bakery', 'business', 'York', '2025-03-05 09:30'),
        (4, 'Old Mill Books', 'team', 'Bath', '2025-03-06 10:10')
      ) as changes (customer_id, company, plan, city, changed_at)
      where cast(changed_at as timestamp) < {{ day_end }}
    )
    select customer_id, company, plan, city, cast(changed_at as timestamp) as updated_at
    from changes
    where age = 1 and plan is not null
  {% endcall %}

  {% if twice %}
    {% do run_query('insert into shop.customers select * from shop.customers where customer_id <= 2') %}
  {% endif %}

  {% call statement('purchases') %}
    create or replace table shop.purchases as
    select purchase_id, customer_id, cast(bought_at as timestamp) as made_at, amount
    from (values
      (101, 1, '2025-03-01 10:00', 20),
      (102, 2, '2025-03-01 15:00', 75),
      (103, 1, '2025-03-02 09:00', 15),
      (104, 1, '2025-03-02 13:00', 60),
      (105, 3, '2025-03-03 11:30', 10),
      (106, 2, '2025-03-04 09:00', 90),
      (107, 2, '2025-03-04 17:00', 25),
      (108, 1, '2025-03-05 12:00', 240),
      (109, 4, '2025-03-06 15:00', 55)
    ) as purchases (purchase_id, customer_id, bought_at, amount)
    where cast(bought_at as timestamp) < {{ day_end }}
  {% endcall %}

  {% call statement('visits') %}
    create or replace table shop.visits as
    select event_id, 'web' as app_id, device, login,
      cast(seen_at as timestamp) as collector_tstamp,
      cast(seen_at as timestamp) as derived_tstamp,
      cast(seen_at as timestamp) as load_tstamp
    from (values
      ('v1', '2025-03-01 07:50', 'laptop', null),
      ('v2', '2025-03-01 08:00', 'laptop', 'corner-bakery'),
      ('v3', '2025-03-01 14:45', 'office-pc', 'harbour-cycles'),
      ('v4', '2025-03-03 19:10', 'phone', null),
      ('v5', '2025-03-04 07:30', 'phone', null),
      ('v6', '2025-03-05 09:25', 'phone', 'corner-bakery'),
      ('v7', '2025-03-06 10:05', 'tablet', 'old-mill-books')
    ) as visits (event_id, seen_at, device, login)
    where cast(seen_at as timestamp) < {{ day_end }}
  {% endcall %}
  {% do adapter.commit() %}
{% endmacro %}
