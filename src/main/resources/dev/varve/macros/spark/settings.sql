{# Spark cannot take a build back, so what it would refuse half-way is refused before anything runs. #}
{% macro _check_settings(own_grants) %}
  {% if config.get('grants') and not own_grants %}{% do _refuse_grants() %}{% endif %}
  {% if config.get('materialized') == 'snapshot' and config.get('file_format') and not _is_replaceable(config.get('file_format')) %}
    {% do exceptions.raise_not_implemented(
      'A snapshot cannot be kept in the format ' ~ config.get('file_format') ~ '. Set file_format to iceberg or delta.') %}
  {% endif %}
  {% if config.get('materialized') != 'incremental' %}{{ return('') }}{% endif %}
  {% set strategy = config.get('incremental_strategy') %}
  {% if strategy == 'merge' and config.get('file_format') %}
    {% do _require_merge(config.get('file_format')) %}
  {% elif strategy == 'microbatch' and not config.get('partition_by') %}
    {% do exceptions.raise_compiler_error(
      'On Spark each batch of a microbatch model replaces partitions, so the model needs a partition_by as fine as its batch_size.') %}
  {% elif not strategy and config.get('unique_key') %}
    {% do adapter.warn_once(
      model.name ~ " has a unique_key, which Spark's default strategy ignores: it appends every row. Set incremental_strategy to merge, or to append.") %}
  {% endif %}
{% endmacro %}

{% macro _require_merge(file_format) %}
  {% if file_format | lower not in ['iceberg', 'delta', 'hudi'] %}
    {% do exceptions.raise_not_implemented(
      'Spark cannot merge into a table of the format ' ~ file_format ~ '. Set file_format to iceberg or delta, and rebuild the table with --full-refresh.') %}
  {% endif %}
{% endmacro %}

{% macro spark__apply_grants(relation, grant_config, should_revoke=true) %}
  {% if grant_config %}{% do _refuse_grants() %}{% endif %}
{% endmacro %}

{% macro _refuse_grants() %}
  {% do exceptions.raise_not_implemented(
    'Spark does not support grants. Leave the config out for this target, or override apply_grants if the server has an extension for them.') %}
{% endmacro %}
