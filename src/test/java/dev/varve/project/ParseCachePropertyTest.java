package dev.varve.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.CommandResult;
import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * After each of a random sequence of changes, a parse with the cache says and writes what one without it does. {@code
 * -Dvarve.cache.seeds=500} tries more sequences.
 */
class ParseCachePropertyTest {
    private static final int STEPS = 30;
    private static final List<String> NAMES = List.of("a", "b", "c", "d", "a_v1");
    private static final List<String> FOLDERS = List.of("models/", "models/marts/", "dbt_packages/kit/models/");

    /** In each text, NAME stands for a random name. */
    private static final List<String> MODELS = List.of(
            "select 1 as id",
            "\n\nselect * from {{ ref('base') }}",
            "select * from {{ ref('NAME') }}",
            "select * from {{ source('raw', 'events') }}",
            "{{ config(enabled=false) }} select 1 as id",
            "{{ config(materialised='table', tags=[var('label', 'none')]) }} select 1 as id",
            "{{ config(schema=env_var('ZONE', 'x'), meta={'t': target.name, 1: [2.5, 10**20, none]}) }} select 1",
            "{{ config(enabled=env_var('ON') == 'yes') }} select 1 as id",
            "{{ config(post_hook='analyze {{ ref(\"base\") }}', meta={'m': mark()}) }} select 1 as id",
            "{{ print('parsing NAME') }} select 1 as id",
            "{{ config(meta={'debug': flags.PRINT, 'about': mark.macro.description}) }} select 1 as id",
            "{{ config(materialized='incremental', incremental_strategy='microbatch', event_time='t', begin='2024-01-01', batch_size='day') }} select 1",
            "select {{ 1 + }}");

    private static final List<String> ENTRIES = List.of(
            "{name: NAME, description: '{{ doc(\"about\") }}', columns: [{name: id, data_tests: [unique, not_null]}]}",
            "{name: NAME, description: '{{ env_var(\"ZONE\", \"x\") }} {{ var(\"label\", 0) }}'}",
            "{name: NAME, description: '{{ flags.PRINT }}'}",
            "{name: NAME, colums: [], config: {enabled: true, meta: {since: 2024-01-01}}}",
            "{name: NAME, columns: [{name: id, quote: true, tags: [k], tests: [{accepted_values: {values: [1, 2]}}]}]}",
            "{name: NAME, columns: [{name: id, data_tests: [{relationships: {arguments: {to: \"ref('NAME')\", field: id}}}]}]}",
            "{name: NAME, data_tests: [{own: {config: {severity: warn, where: \"z = '{{ env_var('ZONE', 'x') }}'\"}}}]}",
            "{name: a, latest_version: 1, versions: [{v: 1}, {v: 2, defined_in: NAME}]}",
            "{name: NAME, deprecation_date: 2001-01-01}",
            "{name: NAME, config: {materialized: table, contract: {enforced: true}}, constraints: [{type: primary_key, columns: [id]}],"
                    + " columns: [{name: id, data_type: int, constraints: [{type: foreign_key, to: \"ref('base')\", to_columns: [id]}]}]}");

    private static final List<String> OTHER_SECTIONS = List.of(
            "seeds: [{name: NAME}]",
            "macros: [{name: mark, description: about NAME}]",
            "exposures: [{name: on_NAME, type: dashboard, owner: {name: x}, depends_on: [\"ref('NAME')\"]}]",
            "unit_tests: [{name: of_NAME, model: NAME, given: [], expect: {rows: []}}]");

    private static final List<String> SETTINGS = List.of(
            "",
            "vars: {label: NAME}",
            "models: {app: {marts: {+materialized: table}, NAME: {+tags: [t]}}, kit: {+schema: kit}}",
            "models: {+schema: \"{{ env_var('ZONE', 'x') }}\"}\ndata_tests: {app: {marts: {+severity: warn}}}");

    private static final List<String> MACROS = List.of(
            "{% macro mark() %}NAME{% endmacro %}",
            "{% macro mark() %}{{ env_var('ZONE', 'NAME') }}{% endmacro %}",
            "{% macro mark() %}{% endmacro %}{% macro generate_alias_name(alias, node) %}{{ node.unique_id | replace('.', '_') }}{{ var('label', '') }}{% endmacro %}");

    private static final List<String> FLAGS =
            List.of("", "--vars 'label: NAME'", "--target prod", "--no-print", "--threads 3");

    @TempDir
    Path root;

    private Random random;
    private Map<String, String> files = new TreeMap<>();
    private Map<String, String> environment = new HashMap<>(Map.of("ON", "yes"));
    private String flags = "";

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("varve.cache.seeds", 8));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aCachedParseEqualsAColdOne(long seed) {
        random = new Random(seed * 7919);
        int reused = 0;
        try (TestProject project = new TestProject(Engine.DUCKDB, root)) {
            begin(project, seed % 2 == 0);
            for (int step = 0; step < STEPS; step++) {
                Map<String, String> before = new TreeMap<>(files);
                Map<String, String> environmentBefore = new HashMap<>(environment);
                for (int changes = 1 + random.nextInt(2); changes > 0; changes--) {
                    change();
                }
                store(project, before);
                Outcome cold = parse(project, "--no-partial-parse");
                assertThat(parse(project, ""))
                        .as("seed %d, step %d: %s %s %s", seed, step, flags, environment, files)
                        .isEqualTo(cold);
                reused += project.read("logs/dbt.log").matches("(?s).*holds [1-9].*") ? 1 : 0;
                if (cold.status() != 0) {
                    Map<String, String> broken = files;
                    files = before;
                    environment = environmentBefore;
                    store(project, broken);
                }
            }
        }
        assertThat(reused).as("parses that used the cache").isGreaterThan(STEPS / 4);
    }

    /** Among many files a few changes leave the cache as it is, so later steps meet an older one. */
    private void begin(TestProject project, boolean manyFiles) {
        project.write("models/base.sql", "select 1 as id")
                .write("models/sources.yml", "sources: [{name: raw, tables: [{name: events}]}]")
                .write("tests/generic/own.sql", "{% test own(model) %}{{ config(tags=[mark() ~ 'x']) }}{% endtest %}")
                .write("dbt_packages/kit/dbt_project.yml", "name: kit");
        for (int i = 0; manyFiles && i < 150; i++) {
            project.write("models/filler/f" + i + ".yml", "");
        }
        files.put("macros/mark.sql", pick(MACROS));
        files.put("models/about.md", "{% docs about %}About{% enddocs %}");
        for (String name : List.of("a", "b", "c")) {
            files.put("models/" + name + ".sql", "select 1 as id");
        }
        store(project, Map.of());
    }

    private void change() {
        switch (random.nextInt(20)) {
            case 0, 1, 2, 3, 4 -> files.put(pick(FOLDERS) + pick(NAMES) + ".sql", pick(MODELS));
            case 5, 6, 7, 8, 9 -> files.put(pick(FOLDERS) + pick(NAMES) + ".yml", properties());
            case 10, 11 -> files.remove(modelFile());
            case 12, 13 -> {
                String from = modelFile();
                String text = files.remove(from);
                if (text != null) {
                    files.put(pick(FOLDERS) + pick(NAMES) + from.substring(from.lastIndexOf('.')), text);
                }
            }
            case 14 -> environment.compute("ZONE", (name, zone) -> random.nextBoolean() ? null : pick(NAMES));
            case 15 ->
                environment.compute("ON", (name, on) -> random.nextInt(4) == 0 ? null : pick(List.of("yes", "no")));
            case 16 -> flags = pick(FLAGS);
            case 17 -> files.put("dbt_project.yml", "name: app\nprofile: app\n" + pick(SETTINGS));
            case 18 -> files.put("macros/mark.sql", pick(MACROS));
            default -> files.put("models/about.md", pick(List.of("{% docs about %}About NAME{% enddocs %}")));
        }
    }

    private String properties() {
        String entries = pick(ENTRIES) + (random.nextInt(3) == 0 ? ",\n  " + pick(ENTRIES) : "");
        return "models: [\n  " + entries + "]\n" + (random.nextInt(4) == 0 ? pick(OTHER_SECTIONS) : "");
    }

    private String modelFile() {
        List<String> present = files.keySet().stream()
                .filter(path -> path.contains("models/") && !path.endsWith(".md"))
                .toList();
        return present.isEmpty() ? "none" : pick(present);
    }

    private String pick(List<String> choices) {
        String text = choices.get(random.nextInt(choices.size()));
        while (text.contains("NAME")) {
            text = text.replaceFirst("NAME", NAMES.get(random.nextInt(NAMES.size())));
        }
        return text;
    }

    private void store(TestProject project, Map<String, String> onDisk) {
        onDisk.keySet().forEach(project::delete);
        project.write("dbt_project.yml", "name: app\nprofile: app\n");
        files.forEach(project::write);
    }

    private record Outcome(int status, String output, String manifest) {}

    private Outcome parse(TestProject project, String caching) {
        project.delete("target/manifest.json").delete("logs/dbt.log");
        CommandResult result = project.run("parse " + flags + " " + caching, environment);
        String manifest = result.status() == 0 ? project.read("target/manifest.json") : "\"nodes\":";
        return new Outcome(
                result.status(),
                (result.out() + result.err()).replaceAll("\\d\\d:\\d\\d:\\d\\d  ", ""),
                manifest.substring(manifest.indexOf("\"nodes\":")).replaceAll("\"created_at\":[0-9.]+", ""));
    }
}
