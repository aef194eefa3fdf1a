package dev.varve.identity.resolver;

import dev.varve.identity.work.Workbench;
import dev.varve.warehouse.Ability;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.Expressions;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A session with the staged tables of one run. Identifier values move between tables and through bulk reads and
 * loads, and never into the text of a statement, which is logged.
 */
@SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency of its own.
final class Scratch {
    private final Workbench bench;
    private final Session session;
    private int staged;

    Scratch(Workbench bench) {
        this.bench = bench;
        this.session = bench.session();
    }

    Workbench bench() {
        return bench;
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

    void execute(String template, Object... parts) {
        session.execute(template.formatted(parts));
    }

    /** Adds the rows of a query that does not read the table, and gives their number. */
    long insert(String table, String template, Object... parts) {
        String select = template.formatted(parts);
        long rows = session.execute("insert into " + table + "\n" + select).rowCount();
        return rows < 0 ? count("(" + select + ") written") : rows;
    }

    /** Deletes the rows whose column has a value that the same column of some other rows has. */
    void delete(String table, String column, String rows) {
        bench.delete(table, column, "select " + column + " from " + rows);
    }

    List<List<@Nullable Object>> query(String template, Object... parts) {
        return session.query(template.formatted(parts)).rows();
    }

    long count(String table) {
        return session.query("select count(*) from " + table).scalar() instanceof Long count ? count : 0;
    }

    /** See {@link Workbench#stage}. */
    String stage(String purpose, String template, Object... parts) {
        return bench.stage(name(purpose), template.formatted(parts));
    }

    String stageTable(String purpose, String template, Object... parts) {
        return bench.stageTable(name(purpose), template.formatted(parts));
    }

    /** See {@link Workbench#sketch}. */
    String sketch(String purpose, String template, Object... parts) {
        return bench.sketch(name(purpose), template.formatted(parts));
    }

    /** @param columns as DDL lists them, with {@code varchar} for text */
    RelationName create(String purpose, String columns) {
        return bench.create(name(purpose), columns.replace("varchar", dialect().translateType("varchar")));
    }

    void analyze(String table) {
        bench.analyze(table);
    }

    /** Gives the table's name in SQL. */
    String filled(RelationName table) {
        String name = dialect().render(table);
        analyze(name);
        return name;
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

    private String name(String purpose) {
        return purpose + "_" + staged++;
    }
}
