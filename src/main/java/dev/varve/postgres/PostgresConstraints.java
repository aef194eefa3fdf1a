package dev.varve.postgres;

import dev.varve.warehouse.ConstraintKind;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import dev.varve.warehouse.StoredConstraint;
import dev.varve.warehouse.jdbc.JdbcConstraints;
import java.util.List;
import java.util.UUID;

/** PostgreSQL alters a table's constraints in place. */
final class PostgresConstraints extends JdbcConstraints {
    private static final String COLUMN_NAMES = """
            array(select cast(attname as text) from unnest(%s) with ordinality as k (number, place)
                  join pg_attribute on attrelid = %s and attnum = number order by place)""";

    private static final String DECLARED = """
            select cast(current_database() as text), n.nspname, t.relname,
                   case contype when 'p' then 'PRIMARY_KEY' when 'u' then 'UNIQUE' when 'f' then 'FOREIGN_KEY' else 'CHECK' end,
                   conname, %s, pg_get_constraintdef(c.oid), pn.nspname, p.relname, %s
            from pg_constraint c
            join pg_class t on t.oid = conrelid join pg_namespace n on n.oid = t.relnamespace
            left join pg_class p on p.oid = confrelid left join pg_namespace pn on pn.oid = p.relnamespace
            where contype in ('p', 'u', 'f', 'c') and conparentid = 0""";

    private static final String NOT_NULL = """
            select cast(current_database() as text), nspname, relname, 'NOT_NULL', attname, array[cast(attname as text)],
                   'NOT NULL', null, null, null
            from pg_attribute join pg_class t on t.oid = attrelid join pg_namespace n on n.oid = relnamespace
            where attnotnull and attnum > 0 and not attisdropped""";

    PostgresConstraints(Session session) {
        super(session);
    }

    @Override
    public List<StoredConstraint> of(RelationName table) {
        String only = " and t.oid = to_regclass("
                + session.dialect().literal(session.dialect().render(table)) + ")";
        return read(declared() + only + " union all " + NOT_NULL + only);
    }

    @Override
    public List<StoredConstraint> foreignKeys() {
        return read(declared() + " and contype = 'f'");
    }

    private static String declared() {
        return DECLARED.formatted(
                COLUMN_NAMES.formatted("conkey", "conrelid"), COLUMN_NAMES.formatted("confkey", "confrelid"));
    }

    @Override
    public void add(RelationName table, String definition) {
        session.execute("alter table " + session.dialect().render(table) + " add " + definition);
    }

    @Override
    public void addNotNull(RelationName table, String column) {
        session.execute(notNullStatement(table, column));
    }

    @Override
    public void dropForeignKey(StoredConstraint key) {
        Dialect dialect = session.dialect();
        session.execute("alter table " + dialect.render(key.table()) + " drop constraint " + dialect.quote(key.name()));
    }

    /** A key's name is its index's, which must be unique in the schema. Renaming the index keeps no reader waiting. */
    @Override
    public void releaseNames(RelationName table) {
        Dialect dialect = session.dialect();
        for (StoredConstraint key : of(table)) {
            if (key.kind() == ConstraintKind.PRIMARY_KEY || key.kind() == ConstraintKind.UNIQUE) {
                session.execute("alter index " + dialect.render(key.table().withIdentifier(key.name())) + " rename to "
                        + dialect.quote("replaced_" + UUID.randomUUID()));
            }
        }
    }
}
