models:
  - name: daily_rainfall
    description: The rain that fell on each day, over all stations.
    columns:
      - name: rain_date
        data_tests: [unique, not_null]
