package dev.varve.benchmark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/** The database of one side. It is open only during a call, since a DuckDB file takes one process at a time. */
sealed interface Database {
    String url();

    /** The target in profiles.yml that leads here: schema {@code analytics}, two threads. */
    String target();

    /** Leaves it as new. */
    void empty();

    /** An aggregate over the rows of a relation called {@code t}, whatever their order. */
    String checksum();

    /** Runs SQL, and gives the first column of its rows. Of several statements, DuckDB gives the last one's rows. */
    default List<String> sql(String sql) {
        return sql(List.of(sql));
    }

    /** Runs statements over one connection, each its own transaction, and gives the first column of all their rows. */
    default List<String> sql(List<String> statements) {
        List<String> values = new ArrayList<>();
        try (Connection connection = DriverManager.getConnection(url())) {
            for (String sql : statements) {
                try (Statement statement = connection.createStatement()) {
                    if (statement.execute(sql)) {
                        for (ResultSet rows = statement.getResultSet(); rows.next(); ) {
                            values.add(rows.getString(1));
                        }
                    }
                }
            }
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
        return values;
    }

    /** A line for each relation but Varve's own: its name, its columns with their types, and a checksum of its rows. */
    default List<String> contents() {
        List<String> queries = new ArrayList<>();
        for (String line : sql("""
                select '"' || table_schema || '"."' || table_name || '"|'
                    || string_agg(column_name || ' ' || data_type, ', ' order by ordinal_position)
                from information_schema.columns
                where table_schema not in ('pg_catalog', 'information_schema') and not starts_with(table_name, 'varve_')
                group by table_schema, table_name order by 1""")) {
            queries.add("select '" + line.replace("'", "''") + "|' || count(*) || ' rows|' || coalesce(" + checksum()
                    + ", 0) from " + line.substring(0, line.indexOf('|')) + " as t");
        }
        return sql(queries);
    }

    record DuckDb(Path file) implements Database {
        @Override
        public String url() {
            return "jdbc:duckdb:" + file;
        }

        @Override
        public String target() {
            return "{type: duckdb, path: " + file.getFileName() + ", schema: analytics, threads: 2}";
        }

        @Override
        public void empty() {
            try {
                Files.deleteIfExists(file);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public String checksum() {
            return "sum(hash(t))";
        }
    }

    /** A database on the server that {@code scripts/with-postgres} starts. */
    record Postgres(String port, String name) implements Database {
        @Override
        public String url() {
            return "jdbc:postgresql://127.0.0.1:" + port + "/" + name + "?user=postgres";
        }

        @Override
        public String target() {
            return "{type: postgres, host: 127.0.0.1, port: " + port + ", user: postgres, password: '', dbname: " + name
                    + ", schema: analytics, threads: 2}";
        }

        @Override
        public void empty() {
            new Postgres(port, "postgres")
                    .sql(List.of("drop database if exists " + name, "create database " + name, "checkpoint"));
        }

        @Override
        public String checksum() {
            return "sum(hashtextextended(cast(t as text), 0))";
        }
    }
}
