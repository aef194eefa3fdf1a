package dev.varve.engine.history;

import static dev.varve.testing.TestDatabase.row;

import dev.varve.testing.CommandResult;
import dev.varve.testing.TestProject;
import dev.varve.testing.TestWarehouse;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A project with one snapshot, {@code accounts}, of the table {@code raw.accounts (id, plan, updated_at)}. */
abstract class AccountsFixture {
    static final String BY_TIME = "unique_key: id, strategy: timestamp, updated_at: updated_at";
    static final String BY_PLAN = "unique_key: id, strategy: check, check_cols: [plan], updated_at: updated_at";
    static final String MARKER = ", dbt_valid_to_current: \"cast('9999-12-31' as timestamp)\"";

    @TempDir
    Path folder;

    TestProject project;

    @AfterEach
    void closeProject() {
        project.close();
    }

    void start(TestWarehouse engine, String config) {
        project = new TestProject(engine, folder)
                .write("models/sources.yml", "sources: [{name: raw, tables: [{name: accounts}]}]")
                .sql("create schema raw; create table raw.accounts (id int, plan text, updated_at timestamp)");
        configure(config);
    }

    /** Gives the snapshot this config, which is the inside of a YAML mapping. */
    void configure(String config) {
        project.write(
                "snapshots/accounts.yml",
                "snapshots: [{name: accounts, relation: \"source('raw', 'accounts')\", config: {" + config + "}}]");
    }

    static String settings(String settings) {
        return ", meta: {varve: {" + settings + "}}";
    }

    /** Replaces the source's rows. Each is written as {@code "1 free 3"}: the id, the plan and a day of January 2024. */
    void load(String... rows) {
        String values = Stream.of(rows)
                .map(row -> row.split(" "))
                .map(words -> "(%s, '%s', '2024-01-%02d')".formatted(words[0], words[1], Integer.parseInt(words[2])))
                .collect(Collectors.joining(", "));
        project.sql("delete from raw.accounts"
                + (values.isEmpty() ? "" : "; insert into raw.accounts (id, plan, updated_at) values " + values));
    }

    CommandResult snapshot(String... rows) {
        load(rows);
        return project.run("snapshot").succeeds();
    }

    /** The versions as {@code "1 free 1-3"}. An open one has no end, and a time outside January 2024 is {@code now}. */
    List<String> versions() {
        return versions("analytics.accounts");
    }

    List<String> versions(String relation) {
        return project
                .query("select id, plan, dbt_valid_from, dbt_valid_to from " + relation + " order by 1, 3, 4, 2")
                .stream()
                .map(row -> row.get(0) + " " + row.get(1) + " " + day(row.get(2)) + "-" + day(row.get(3)))
                .toList();
    }

    private static String day(Object time) {
        if (time == null || time.toString().startsWith("9999")) {
            return "";
        }
        String text = time.toString();
        return text.startsWith("2024-01") ? String.valueOf(Integer.parseInt(text.substring(8, 10))) : "now";
    }

    List<List<Object>> everything() {
        return project.query("select * from analytics.accounts order by id, dbt_valid_from, dbt_valid_to, dbt_scd_id");
    }

    void assertSound() {
        project.run("history check").succeeds().says("accounts: no findings");
    }
}
