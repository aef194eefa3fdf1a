package dev.varve.identity.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.format.Json;
import dev.varve.testing.CommandResult;
import dev.varve.testing.Spark;
import dev.varve.testing.TestProject;
import dev.varve.testing.TestWarehouse;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.Warehouses;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A project with the package switched on and an empty source, which remembers the events that it is given. */
final class IdentityProject implements AutoCloseable {
    static final String PREFIX = "analytics_derived.snowplow_identities_";

    final TestProject project;
    private final Dialect dialect;
    private final List<Event> events = new ArrayList<>();

    IdentityProject(TestWarehouse engine, Path folder) {
        this(engine, folder, engine instanceof Spark ? "string" : "text");
    }

    /** A source whose columns of text have this type, which may name a collation. */
    IdentityProject(TestWarehouse engine, Path folder, String text) {
        dialect = Warehouses.provider(engine.type()).dialect();
        project = new TestProject(engine, folder)
                .write("packages.yml", "packages: [{package: varve/snowplow_identities}]")
                .sql("""
                        create schema atomic;
                        create table atomic.events (
                          event_id %1$s, app_id %1$s, domain_userid %1$s, user_id %1$s,
                          collector_tstamp timestamp, derived_tstamp timestamp, load_tstamp timestamp, %2$s %1$s, %3$s %1$s)""".formatted(text, Events.ENTITIES, Events.MERGE));
    }

    IdentityProject vars(String yaml) {
        project.write("dbt_project.yml", "name: app\nversion: '1.0'\nprofile: app\nvars: {" + yaml + "}\n");
        return this;
    }

    IdentityProject add(Event... more) {
        events.addAll(List.of(more));
        if (more.length > 0) {
            project.sql(Stream.of(more)
                    .map(this::values)
                    .collect(Collectors.joining(",\n", "insert into atomic.events values ", "")));
        }
        return this;
    }

    IdentityProject sql(String statements) {
        project.sql(statements);
        return this;
    }

    CommandResult run(String commandLine) {
        return project.run(commandLine);
    }

    /** Runs a query in which {@code @} stands for what the package's tables' names begin with. */
    List<List<Object>> query(String sql) {
        return project.query(sql.replace("@", PREFIX));
    }

    /** Every row of the six tables and the mark, in a fixed order. */
    List<String> contents() {
        List<String> rows =
                new ArrayList<>(List.of(query("select * from @state").toString()));
        for (IdentityTable table : IdentityTable.values()) {
            query("select * from @" + table.label()).forEach(row -> rows.add(table + " " + row));
        }
        return rows.stream().sorted().toList();
    }

    /** The six tables are what all events so far give. */
    void holdsEverything() {
        ExpectedTables expected = new ExpectedTables(events);
        for (IdentityTable table : IdentityTable.values()) {
            List<List<Object>> rows = query("select * from @" + table.label()).stream()
                    .<List<Object>>map(ArrayList::new)
                    .toList();
            rows.forEach(row -> comparable(table, row));
            assertThat(rows).as("%s after %s", table, events).containsExactlyInAnyOrderElementsOf(expected.rows(table));
        }
    }

    private static void comparable(IdentityTable table, List<Object> row) {
        if (table == IdentityTable.SNOWPLOW_ID_MAPPING || table == IdentityTable.ID_CHANGES) {
            row.remove(table == IdentityTable.ID_CHANGES ? 4 : 3);
        } else if (table == IdentityTable.MERGE_EVENTS) {
            Map.of(4, "merged", 5, "merges")
                    .forEach((index, name) -> row.set(index, Json.text(Json.parse(name, (String) row.get(index)))));
        }
    }

    private String values(Event event) {
        return Stream.<Object>of(
                        event.eventId(),
                        event.app(),
                        event.device(),
                        event.user(),
                        event.collected(),
                        event.derived(),
                        event.loaded(),
                        event.entities(),
                        event.payload())
                .map(dialect::literal)
                .collect(Collectors.joining(", ", "(", ")"));
    }

    @Override
    public void close() {
        project.close();
    }
}
