package dev.varve.identity.state;

import dev.varve.identity.IdentityErrorCode;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.SchemaName;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Makes and changes the {@linkplain StateTable state's tables}. */
final class Store {
    private final Scratch scratch;
    private final RelationName state;

    Store(Scratch scratch, RelationName state) {
        this.scratch = scratch;
        this.state = state;
    }

    String name(StateTable table) {
        return scratch.dialect().render(table.beside(state));
    }

    /** Makes every table anew, without rows. */
    void reset() {
        for (StateTable table : StateTable.values()) {
            recreate(table.beside(state), table.columns());
        }
    }

    /** The types follow from the columns' names. They come from a query, which gives text its order by bytes. */
    void recreate(RelationName table, List<String> columns) {
        scratch.dialect().checkLength(table.identifier());
        scratch.session()
                .catalog()
                .find(table)
                .ifPresent(old -> scratch.execute(scratch.dialect().dropStatement(old)));
        String nulls =
                columns.stream().map(name -> nullOf(name) + " as " + name).collect(Collectors.joining(", "));
        scratch.execute("create table " + scratch.dialect().render(table) + " as select " + nulls + " where false");
    }

    private String nullOf(String column) {
        if (column.endsWith("_at")) {
            return "cast(null as timestamp)";
        }
        return switch (column) {
            case "is_bare" -> "cast(null as boolean)";
            case "size", "batch", "format" -> "cast(null as bigint)";
            default -> scratch.dialect().expressions().text("null");
        };
    }

    void requireComplete() {
        List<SchemaName> schema = state.schemaName().stream().toList();
        List<String> present = new ArrayList<>();
        for (Relation relation : scratch.session().catalog().relations(schema)) {
            present.add(scratch.dialect().identifierKey(relation.name().identifier(), true));
        }
        for (StateTable table : StateTable.values()) {
            RelationName name = table.beside(state);
            if (!present.contains(scratch.dialect().identifierKey(name.identifier(), true))) {
                throw IdentityErrorCode.IDENTITY_STATE_MISSING.error(
                        "The table " + name + " is gone, and the identity tables cannot go on without it.",
                        "Restore it, or read all events again with --full-refresh --select package:snowplow_identities.");
            }
        }
    }

    /** Adds the rows of a query that has the table's columns in order. */
    void insert(StateTable table, String select) {
        scratch.execute("insert into " + name(table) + "\n" + select);
    }

    /** Lets the planner know a table that has just been filled, and that this transaction goes on to read. */
    void analyze(StateTable table) {
        scratch.analyze(name(table));
    }

    void delete(StateTable table, String column, String keys) {
        scratch.execute("delete from " + name(table) + " where " + column + " in (select id from " + keys + " gone)");
    }

    /** Puts staged rows in the place of those with the same key. */
    void replace(StateTable table, List<String> key, String staged) {
        scratch.execute("delete from %s as stored where exists (select 1 from %s fresh where %s)"
                .formatted(name(table), staged, equal("fresh", "stored", key)));
        insert(table, "select " + table.columnList() + " from " + staged);
    }

    /** The rows whose column holds one of the keys. */
    String rows(StateTable table, String column, String keys) {
        return "(select * from %s where %s in (select id from %s wanted))".formatted(name(table), column, keys);
    }

    /** The active id of each of the keys. */
    String activeIds(String keys) {
        return """
                (select distinct coalesce(link.active_id, given.id) as id
                from %s given left join %s link on link.snowplow_id = given.id)""".formatted(keys, name(StateTable.LINKS));
    }

    /** Some active ids, and all the ids that are merged into them. */
    String members(String keys) {
        return "(select id from %s active union select snowplow_id from %s merged)"
                .formatted(keys, rows(StateTable.LINKS, "active_id", keys));
    }

    static String equal(String left, String right, List<String> columns) {
        return columns.stream()
                .map(column -> left + "." + column + " = " + right + "." + column)
                .collect(Collectors.joining(" and "));
    }
}
