package dev.varve.identity.resolver;

import dev.varve.warehouse.Ability;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.Expressions;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A session with the temporary tables of one run. Identifier values move between tables and through bulk reads and
 * loads, and never into the text of a statement, which is logged.
 */
@SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency of its own.
final class Scratch {
    private final Session session;
    private final List<String> tables = new ArrayList<>();

    Scratch(Session session) {
        this.session = session;
    }

    Session session() {
        return session;
    }

    Dialect dialect() {
        return session.dialect();
    }

    Expressions expressions() {
        return dialect().expressions();
    }

    /** Runs a statement and gives the number of rows that it wrote. */
    long execute(String template, Object... parts) {
        return session.execute(template.formatted(parts)).rowCount();
    }

    List<List<@Nullable Object>> query(String template, Object... parts) {
        return session.query(template.formatted(parts)).rows();
    }

    long count(String table) {
        return session.query("select count(*) from " + table).scalar() instanceof Long count ? count : 0;
    }

    /** Stores a query's rows and gives the table's name. */
    String stage(String purpose, String template, Object... parts) {
        String name = name(purpose);
        session.execute("create temporary table " + name + " as\n" + template.formatted(parts));
        analyze(name);
        return name;
    }

    RelationName create(String purpose, String columns) {
        String name = name(purpose);
        session.execute("create temporary table " + name + " (" + columns + ")");
        return RelationName.of(null, null, name);
    }

    void analyze(String table) {
        if (dialect().supports(Ability.MANUAL_STATISTICS)) {
            session.execute("analyze " + table);
        }
    }

    /** Makes rows quick to find by an expression, where the warehouse cannot do without an index. */
    void index(String table, String key) {
        createIndex(table + " ((" + key + "))");
    }

    /** The same for equality with text of any length, which an ordered index would refuse. */
    void indexLongText(String table, String column) {
        createIndex(table + " using hash (" + column + ")");
    }

    private void createIndex(String definition) {
        if (dialect().supports(Ability.LOOKUP_INDEXES)) {
            session.execute("create index on " + definition);
        }
    }

    void dropAll() {
        session.execute("drop table " + String.join("; drop table ", tables));
    }

    private String name(String purpose) {
        String name = "varve__resolver_" + purpose + "_" + tables.size();
        tables.add(name);
        return name;
    }
}
