package dev.varve.identity.state;

import dev.varve.identity.IdentityErrorCode;
import dev.varve.warehouse.RelationName;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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

    /** Every table, the state's own among them. */
    List<RelationName> all() {
        return Stream.concat(Stream.of(state), Stream.of(StateTable.values()).map(table -> table.beside(state)))
                .toList();
    }

    /** Makes a table anew, with the rows of a query that has its columns in order. */
    void fill(StateTable table, String select) {
        // The six tables clear their backlogs at the same time.
        recreate(table.beside(state), table.columns(), select, table == StateTable.PENDING ? "table_name" : null);
        scratch.bench().analyze(name(table));
    }

    /** The types follow from the columns' names. They come from a query, which gives text its order by bytes. */
    void recreate(RelationName table, List<String> columns, @Nullable String rows, @Nullable String partition) {
        scratch.dialect().checkLength(table.identifier());
        String nulls =
                columns.stream().map(name -> nullOf(name) + " as " + name).collect(Collectors.joining(", "));
        scratch.bench().recreate(table, "select " + nulls + " where false", rows, partition);
    }

    private String nullOf(String column) {
        if (column.endsWith("_at")) {
            return scratch.dialect().expressions().noTime();
        }
        return switch (column) {
            case "is_bare" -> "cast(null as boolean)";
            case "size", "batch", "format" -> "cast(null as bigint)";
            default -> scratch.dialect().expressions().text("null");
        };
    }

    void requireComplete() {
        for (StateTable table : StateTable.values()) {
            RelationName name = table.beside(state);
            if (!scratch.bench().holds(name)) {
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

    void delete(StateTable table, String column, String keys) {
        scratch.bench().delete(name(table), column, "select id from " + keys + " gone");
    }

    /** Puts staged rows in the place of those with the same key. */
    void replace(StateTable table, List<String> key, String staged) {
        scratch.bench().upsert(name(table), table.columns(), key, staged);
    }

    /** Gives the ids in a table of keys the staged rows that have them, and no others. */
    void exchange(StateTable table, String keys, String staged) {
        String successors = "select * from " + staged + " where snowplow_id in (select id from " + keys + ")";
        scratch.execute(scratch.bench().exchange(name(table), "snowplow_id", keys, table.columns(), successors));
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
}
