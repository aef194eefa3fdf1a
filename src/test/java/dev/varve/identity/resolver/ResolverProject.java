package dev.varve.identity.resolver;

import dev.varve.format.Json;
import dev.varve.format.Plain;
import dev.varve.format.Yaml;
import dev.varve.testing.CommandResult;
import dev.varve.testing.TestProject;
import dev.varve.testing.TestWarehouse;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.Warehouses;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A project with the resolver on, a table of events, and a model that lists the erasures of another table. */
final class ResolverProject implements AutoCloseable {
    static final String MODEL = "snowplow_identities_resolved_events";
    static final String RESOLVED = "analytics_derived." + MODEL;
    static final List<String> IDENTIFIERS =
            List.of("user_id", "email", "device", "domain_userid", "refr_domain_userid");

    private final TestProject project;
    private final Dialect dialect;
    private final Map<String, Object> vars = new LinkedHashMap<>();

    ResolverProject(TestWarehouse engine, Path folder, Object identifiers) {
        dialect = Warehouses.provider(engine.type()).dialect();
        project = new TestProject(engine, folder)
                .write("packages.yml", "packages:\n  - package: varve/snowplow_identities\n")
                .write("models/requests.sql", "{{ config(materialized='ephemeral') }} select * from atomic.requests")
                .sql("""
                        create schema atomic;
                        create table atomic.requests (id_type text, id_value text, erased_at timestamp);
                        create table atomic.events (event_id text, app_id text, collector_tstamp timestamp,
                          derived_tstamp timestamp, load_tstamp timestamp, page text, %s text)""".formatted(String.join(" text, ", IDENTIFIERS))
                        .replace(" text", " " + dialect.translateType("text")));
        vars.put(
                "snowplow__identifiers",
                IDENTIFIERS.stream().map(name -> Map.of("reference", name)).toList());
        resolver(Plain.mapOf("identifiers", identifiers, "erasures", "requests"));
    }

    static Object yaml(String text) {
        return Yaml.parse("test", text);
    }

    Map<String, Object> vars() {
        return vars;
    }

    TestProject project() {
        return project;
    }

    ResolverProject resolver(Object settings) {
        return var("varve__resolver", settings);
    }

    ResolverProject var(String name, Object value) {
        vars.put(name, value);
        project.write("dbt_project.yml", Json.text(Map.of("name", "app", "profile", "app", "vars", vars)));
        return this;
    }

    /** Adds events, and erasures where a row has an {@code erased_at}. */
    ResolverProject add(List<? extends Map<String, ?>> rows) {
        if (!rows.isEmpty()) {
            project.sql(rows.stream().map(this::insert).collect(Collectors.joining(";\n")));
        }
        return this;
    }

    private String insert(Map<String, ?> row) {
        List<String> values = new ArrayList<>();
        row.values()
                .forEach(value -> values.add(
                        dialect.literal(value == null || value instanceof LocalDateTime ? value : value.toString())));
        return "insert into atomic.%s (%s) values (%s)"
                .formatted(
                        row.containsKey("erased_at") ? "requests" : "events",
                        String.join(", ", row.keySet()),
                        String.join(", ", values));
    }

    CommandResult resolve() {
        return project.run("run -s " + MODEL);
    }

    /** Every column of the resolved rows, with the JSON parsed, by {@code event_id}. */
    Map<String, Map<String, Object>> resolved() {
        List<String> names = new ArrayList<>(List.of("event_id", "event_name", "app_id", "page"));
        names.addAll(Layout.TIMES);
        names.addAll(IDENTIFIERS);
        names.addAll(List.of(Layout.ENTITY, Layout.MERGE));
        Map<String, Map<String, Object>> rows = new LinkedHashMap<>();
        for (List<Object> values : project.query(
                "select " + String.join(", ", names) + " from " + RESOLVED + " order by load_tstamp, event_id")) {
            Map<String, Object> row = new LinkedHashMap<>();
            for (int i = 0; i < names.size(); i++) {
                boolean json = i >= names.size() - 2;
                if (values.get(i) != null) {
                    row.put(names.get(i), json ? Json.parse("row", (String) values.get(i)) : values.get(i));
                }
            }
            if (rows.put((String) values.get(0), row) != null) {
                throw new AssertionError("Two rows have the event_id " + values.get(0));
            }
        }
        return rows;
    }

    /** The id in a resolved row's entity, or null. */
    static String idOf(Map<String, Object> row) {
        return row.containsKey(Layout.ENTITY)
                ? (String) Plain.map(Plain.list(row.get(Layout.ENTITY)).get(0)).get("snowplow_id")
                : null;
    }

    @Override
    public void close() {
        project.close();
    }
}
