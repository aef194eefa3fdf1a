package dev.varve.identity.work;

import dev.varve.warehouse.Ability;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works with temporary tables, in the caller's transaction. */
final class TemporaryBench implements Workbench {
    private static final String PREFIX = "varve__identity_";

    private final Session session;
    private final Set<String> staged = new LinkedHashSet<>();

    TemporaryBench(Session session) {
        this.session = session;
    }

    @Override
    public Session session() {
        return session;
    }

    @Override
    public Turn turn() {
        return new LockedTurn(this);
    }

    @Override
    public void lock(RelationName name) {
        session.lock(name);
    }

    @Override
    public boolean holds(RelationName name) {
        return session.catalog().find(name).isPresent();
    }

    /** A loop that made new tables would use up the locks that one transaction may hold. */
    @Override
    public String stage(String purpose, String select) {
        String name = PREFIX + purpose;
        if (staged.add(name)) {
            session.execute("create temporary table " + name + " as\n" + select);
        } else {
            session.execute("truncate table " + name);
            session.execute("insert into " + name + "\n" + select);
        }
        analyze(name);
        return name;
    }

    @Override
    public String extend(String staged, String select) {
        session.execute("insert into " + staged + "\n" + select);
        analyze(staged);
        return staged;
    }

    @Override
    public String stageTable(String purpose, String select) {
        return stage(purpose, select);
    }

    @Override
    public String sketch(String purpose, String select) {
        return stage(purpose, select);
    }

    @Override
    public RelationName create(String purpose, String columns) {
        String name = PREFIX + purpose;
        session.execute("create temporary table " + name + " (" + columns + ")");
        staged.add(name);
        return RelationName.of(null, null, name);
    }

    @Override
    public void analyze(String table) {
        if (session.dialect().supports(Ability.MANUAL_STATISTICS)) {
            session.execute("analyze " + table);
        }
    }

    @Override
    public void dropStaged() {
        staged.forEach(name -> session.execute("drop table " + name));
        staged.clear();
    }

    @Override
    public void recreate(RelationName table, String shape, @Nullable String rows, @Nullable String partition) {
        String name = session.dialect().render(table);
        session.catalog()
                .find(table)
                .ifPresent(old -> session.execute(session.dialect().dropStatement(old)));
        session.execute("create table " + name + " as " + shape);
        if (rows != null) {
            session.execute("insert into " + name + "\n" + rows);
        }
    }

    @Override
    public void overwrite(String table, String select) {
        session.execute("delete from " + table);
        session.execute("insert into " + table + " " + select);
    }

    @Override
    public void delete(String table, String key, String select) {
        session.execute("delete from " + table + " where " + key + " in (" + select + ")");
    }

    @Override
    public void upsert(String table, List<String> columns, List<String> key, String staged) {
        session.execute("delete from %s as stored where exists (select 1 from %s fresh where %s)"
                .formatted(table, staged, Conditions.equal("fresh", "stored", key)));
        session.execute("insert into %s\nselect %s from %s".formatted(table, String.join(", ", columns), staged));
    }

    @Override
    public String exchange(String table, String key, String keys, List<String> columns, String select) {
        delete(table, key, "select id from " + keys);
        return "insert into " + table + " (" + String.join(", ", columns) + ")\n" + select;
    }
}
