{# A hook is rendered only when its turn comes, so it sees what the hooks before it did. #}

{% macro run_hooks(hooks, inside_transaction=true) -%}
  {%- for hook in hooks if hook.transaction == inside_transaction -%}
    {%- set text = render(hook.sql) | trim -%}
    {%- if text -%}
      {%- if not inside_transaction %}{% do adapter.commit() %}{% endif -%}
      {% call statement(auto_begin=inside_transaction) %}{{ text }}{% endcall %}
    {%- endif -%}
  {%- endfor -%}
{%- endmacro %}

{% macro make_hook_config(sql, inside_transaction) %}{{ tojson(dict(sql=sql, transaction=inside_transaction)) }}{% endmacro %}

{% macro in_transaction(sql) %}{{ make_hook_config(sql, true) }}{% endmacro %}

{% macro before_begin(sql) %}{{ make_hook_config(sql, false) }}{% endmacro %}

{% macro after_commit(sql) %}{{ make_hook_config(sql, false) }}{% endmacro %}
