# Each project has one fault. `settings` is added to dbt_project.yml, from its third line.

unknown project key: {settings: "model-path: [sql]", error: UNKNOWN_KEY, at: "dbt_project.yml:3", says: "'model-paths'?"}
project name: {files: {dbt_project.yml: "name: my-app\nprofile: app"}, error: INVALID_NAME, at: "dbt_project.yml:1"}
no profile key: {files: {dbt_project.yml: "name: app"}, error: INVALID_SETTING, at: dbt_project.yml, says: "'profile'"}
required version: {settings: "require-dbt-version: '<1.0.0'", error: DBT_VERSION_MISMATCH, at: "dbt_project.yml:3"}
unknown profile: {options: --profile apq, error: PROFILE_NOT_FOUND, at: profiles.yml, says: "'app'?"}
unknown target: {options: --target prud, error: TARGET_NOT_FOUND, at: profiles.yml, says: "'prod'?"}
no profiles file: {options: --profiles-dir models, files: {models/a.sql: select 1}, error: PROFILE_NOT_FOUND, at: "dbt_project.yml:3"}
broken profile keeps its password: {files: {profiles.yml: "app:\n  password: 'hunter2\n"}, error: YAML_SYNTAX, at: "profiles.yml:2"}
packages not installed: {files: {packages.yml: "packages: [{local: kit}]"}, error: PACKAGES_NOT_INSTALLED, at: "packages.yml:1", says: deps}
package named as the project: {files: {dbt_packages/kit/dbt_project.yml: "name: app"}, error: DUPLICATE_NAME, at: "dbt_packages/kit/dbt_project.yml:1"}

text for a flag:
  settings: "models:\n  +enabled: \"{{ env_var('ON', 'true') }}\""
  files: {models/a.sql: select 1}
  error: INVALID_SETTING
  at: "dbt_project.yml:4"
  says: [as_bool, "4 | +enabled"]
bad config call: {files: {models/a.sql: "\n{{ config(\n  tags=[1]) }}"}, error: INVALID_SETTING, at: "models/a.sql:3", says: "model 'a'"}
misspelt config key: {files: {models/a.sql: "{{ config(materialised='table') }}"}, warning: UNKNOWN_KEY, at: "models/a.sql:1", says: "'materialized'?"}
misspelt project config key:
  {settings: "models: {+materialised: table}", files: {models/a.sql: select 1}, warning: UNKNOWN_KEY, at: "dbt_project.yml:3"}
misspelt key within a setting: {files: {models/a.sql: "{{ config(contract={'enforce': true}) }}"}, warning: UNKNOWN_KEY, at: "models/a.sql:1", says: "'enforced'?"}
unused path: {settings: "models:\n  app:\n    gone: {+tags: a}", warning: UNUSED_SETTING, at: "dbt_project.yml:5", says: models.app.gone}
mapping without a plus: {settings: "seeds: {column_types: {id: int}}", warning: UNUSED_SETTING, at: "dbt_project.yml:3", says: +column_types}

properties that are a list: {files: {models/a.yml: "- name: a"}, error: INVALID_SETTING, at: "models/a.yml:1"}
section that is a mapping: {files: {models/a.yml: "version: 2\nmodels: {name: a}"}, error: INVALID_SETTING, at: "models/a.yml:2"}
entry without a name: {files: {models/a.yml: "models:\n  - nmae: a"}, error: INVALID_SETTING, at: "models/a.yml:2", says: nmae}
repeated key: {files: {models/a.yml: "models: []\nmodels: []"}, warning: DUPLICATE_KEY, at: "models/a.yml:2"}
misspelt section: {files: {models/a.yml: "modles: []"}, warning: UNKNOWN_KEY, at: "models/a.yml:1", says: "'models'?"}
entry for nothing: {files: {models/orders.sql: select 1, models/a.yml: "models: [{name: order}]"}, warning: UNUSED_SETTING, at: "models/a.yml:1", says: "'orders'?"}
entry in the wrong section: {files: {seeds/a.csv: id, models/a.yml: "models: [{name: a}]"}, warning: UNUSED_SETTING, at: "models/a.yml:1", says: "'seeds'"}
described twice:
  files: {models/a.sql: select 1, models/x.yml: "models: [{name: a}]", models/y.yml: "models: [{name: a}]"}
  error: DUPLICATE_PROPERTIES
  at: "models/y.yml:1"
  says: "models/x.yml:1"
setting in two places:
  {files: {models/a.sql: select 1, models/a.yml: "models: [{name: a, meta: {}, config: {meta: {}}}]"}, error: INVALID_SETTING, at: "models/a.yml:1"}
unknown docs block:
  files: {models/a.sql: select 1, models/a.md: "{% docs orders %}{% enddocs %}", models/a.yml: "models:\n- name: a\n  description: \"{{ doc('order') }}\""}
  error: REFERENCE_NOT_FOUND
  at: "models/a.yml:3"
  says: "'orders'?"
unknown source key: {files: {models/a.yml: "sources:\n- name: a\n  shema: b"}, error: UNKNOWN_KEY, at: "models/a.yml:3", says: "'schema'?"}
freshness period:
  {files: {models/a.yml: "sources: [{name: a, freshness: {warn_after: {count: 1, period: days}}, tables: [{name: b}]}]"}, error: INVALID_SETTING, at: "models/a.yml:1", says: "'day'?"}
override of nothing: {files: {models/a.yml: "sources: [{name: a, overrides: kit}]"}, warning: UNUSED_SETTING, at: "models/a.yml:1"}
broken macro that nothing calls: {files: {macros/m.sql: "{% macro m() %}\n{% if a %}{% else %}{% else %}{% endif %}\n{% endmacro %}"}, error: TEMPLATE_SYNTAX, at: "macros/m.sql:2"}

two models of one name: {files: {models/a.sql: select 1, models/b/a.sql: select 2}, error: DUPLICATE_NAME, at: "models/b/a.sql:1", says: "models/a.sql:1"}
two macros of one name: {files: {macros/m.sql: "{% macro m() %}{% endmacro %}\n{% macro m() %}{% endmacro %}"}, error: DUPLICATE_NAME, at: "macros/m.sql:2"}
one relation: {files: {models/a.sql: select 1, models/b.sql: "{{ config(alias='a') }}"}, error: DUPLICATE_RELATION, at: "models/b.sql:1", says: model.app.a}
space in a name: {files: {models/a copy.sql: select 1}, error: INVALID_NAME, at: "models/a copy.sql:1"}
unknown ref:
  {files: {models/orders.sql: select 1, models/b.sql: "\nselect *\nfrom {{ ref('ordres') }}"}, error: REFERENCE_NOT_FOUND, at: "models/b.sql:3", says: "'orders'?"}
unknown source:
  files: {models/a.yml: "sources: [{name: shop, tables: [{name: orders}]}]", models/b.sql: "{{ source('shop', 'order') }}"}
  error: REFERENCE_NOT_FOUND
  at: "models/b.sql:1"
  says: "'shop.orders'?"
disabled ref: {files: {models/a.sql: "{{ config(enabled=false) }}", models/b.sql: "{{ ref('a') }}"}, error: REFERENCE_DISABLED, at: "models/b.sql:1"}
ambiguous ref:
  files:
    dbt_packages/one/dbt_project.yml: "name: one"
    dbt_packages/one/models/a.sql: "{{ config(schema='one') }}"
    dbt_packages/two/dbt_project.yml: "name: two"
    dbt_packages/two/models/a.sql: select 2
    models/b.sql: "{{ ref('a') }}"
  error: REFERENCE_AMBIGUOUS
  at: "models/b.sql:1"
cycle:
  files: {models/a.sql: "{{ ref('b') }}", models/b.sql: "--\n{{ ref('c') }}", models/c.sql: "{{ ref('b') }}"}
  error: DEPENDENCY_CYCLE
  at: "models/b.sql:2"
  says: "cycle: model.app.b -> model.app.c -> model.app.b"
seed hook with a ref:
  {settings: "seeds: {+post-hook: \"{{ ref('a') }}\"}", files: {models/a.sql: select 1, seeds/s.csv: id}, error: INVALID_SETTING, at: "seeds/s.csv:1"}

test of nothing: {files: {tests/t.sql: "{{ ref('gone') }}"}, warning: REFERENCE_NOT_FOUND, at: "tests/t.sql:1"}
test indented too little:
  files: {models/a.sql: select 1, models/a.yml: "models:\n- name: a\n  data_tests:\n  - unique:\n    column_name: id"}
  error: INVALID_TEST
  at: "models/a.yml:4"
  says: Indent
repeated test:
  {files: {models/a.sql: select 1, models/a.yml: "models: [{name: a, columns: [{name: id, tests: [unique, unique]}]}]"}, error: DUPLICATE_NAME, at: "models/a.yml:1"}
severity: {files: {tests/t.sql: "{{ config(severity='high') }}"}, error: INVALID_TEST, at: "tests/t.sql:1", says: high}
bare test arguments:
  {files: {models/a.sql: select 1, models/a.yml: "models: [{name: a, tests: [{accepted_values: {column_name: id, values: [1]}}]}]"}, warning: DEPRECATED_FORM, at: "models/a.yml:1"}

snapshot relation: {files: {snapshots/s.yml: "snapshots:\n- name: s\n  relation: raw.orders"}, error: INVALID_SETTING, at: "snapshots/s.yml:3"}
snapshot strategy:
  files: {snapshots/s.sql: "{% snapshot s %}\n{{ config(unique_key='id',\n strategy='timestmap') }}{% endsnapshot %}"}
  error: INVALID_SNAPSHOT
  at: "snapshots/s.sql:3"
  says: ["snapshot 's'", "'timestamp'?"]
snapshot columns of one name:
  settings: "snapshots: {+unique_key: id, +strategy: check, +check_cols: all, +snapshot_meta_column_names: {dbt_valid_to: dbt_valid_from}}"
  files: {snapshots/s.sql: "{% snapshot s %} select 1 {% endsnapshot %}"}
  error: INVALID_SNAPSHOT
  at: "dbt_project.yml:3"
microbatch without begin:
  files: {models/a.sql: "{{ config(materialized='incremental', incremental_strategy='microbatch', event_time='at', batch_size='day') }}"}
  error: INVALID_MICROBATCH
  at: "models/a.sql:1"
  says: "'begin'"

unknown version:
  files: {models/a_v1.sql: select 1, models/a.yml: "models: [{name: a, versions: [{v: 1}]}]", models/b.sql: "{{ ref('a', v=2) }}"}
  error: REFERENCE_NOT_FOUND
  at: "models/b.sql:1"
  says: model.app.a.v1
version beside a plain model:
  {files: {models/a_v1.sql: select 1, models/a.sql: select 2, models/a.yml: "models: [{name: a, versions: [{v: 1}]}]"}, error: DUPLICATE_NAME, at: "models/a_v1.sql:1"}
pointer over another model:
  files:
    models/a_v1.sql: select 1
    models/b.sql: select 2
    models/a.yml: "models: [{name: a, config: {latest_version_pointer: {enabled: true, alias: b}}, versions: [{v: 1}]}]"
  error: DUPLICATE_RELATION
  at: "models/b.sql:1"
past deprecation: {files: {models/a.sql: select 1, models/a.yml: "models: [{name: a, deprecation_date: 2020-01-01}]"}, warning: MODEL_DEPRECATED, at: "models/a.yml:1"}
deprecation date: {files: {models/a.sql: select 1, models/a.yml: "models: [{name: a, deprecation_date: soon}]"}, error: INVALID_SETTING, at: "models/a.yml:1"}
constraints on a view:
  files:
    models/a.sql: select 1 as id
    models/a.yml: "models: [{name: a, config: {contract: {enforced: true}}, columns: [{name: id, data_type: int, constraints: [{type: unique}]}]}]"
  warning: INVALID_CONTRACT
  at: "models/a.yml:1"
private model: {files: {models/a.sql: "{{ config(access='private') }}", models/b.sql: "{{ ref('a') }}"}, error: ACCESS_DENIED, at: "models/b.sql:1"}

unit test of nothing:
  {files: {models/a.yml: "unit_tests: [{name: t, model: a, given: [], expect: {rows: []}}]"}, error: REFERENCE_NOT_FOUND, at: "models/a.yml:1"}
missing fixture:
  files: {models/a.sql: select 1, models/a.yml: "unit_tests: [{name: t, model: a, given: [], expect: {format: csv, fixture: rows}}]"}
  error: INVALID_UNIT_TEST
  at: "models/a.yml:1"
  says: rows.csv
unit test of an incremental model:
  files: {models/a.sql: "{{ is_incremental() }}", models/a.yml: "unit_tests: [{name: t, model: a, given: [], expect: {rows: []}}]"}
  error: INVALID_UNIT_TEST
  at: "models/a.yml:1"
  says: is_incremental
exposure without an owner: {files: {models/a.yml: "exposures: [{name: e, type: ml}]"}, error: INVALID_SETTING, at: "models/a.yml:1", says: owner}
metric of an unknown measure:
  {files: {models/a.yml: "metrics: [{name: m, label: M, type: simple, type_params: {measure: x}}]"}, error: REFERENCE_NOT_FOUND, at: "models/a.yml:1"}
