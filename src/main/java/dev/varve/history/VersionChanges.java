package dev.varve.history;

import dev.varve.warehouse.Column;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Gathers the changes to a snapshot's versions as rows, from which one {@code merge} for each table makes them.
 *
 * <p>A row has {@code varve__change}, {@code varve__archived}, the address {@code varve__row}, the texts that undo data
 * needs, and {@code varve__value_0}, {@code varve__value_1}, … for the table's columns. They do not have the columns'
 * own names, because a key's expression must mean the table's side of the merge.
 */
final class VersionChanges {
    private static final String ADD = "varve__change in ('add', 'put back')";
    private static final String PUT_BACK = "varve__change = 'put back'";
    private static final String AMEND = "varve__change = 'amend'";
    private static final String REMOVE = "varve__change = 'remove'";

    private final SnapshotTable table;
    private final Workspace workspace;
    private final List<Column> columns;
    private final List<String> additions = new ArrayList<>();
    private final List<String> amendments = new ArrayList<>();
    private final List<String> removals = new ArrayList<>();
    private boolean setsFlag;

    VersionChanges(SnapshotTable table) {
        this.table = table;
        this.workspace = table.workspace();
        // Spark may store another type than it was asked for, and it puts a struct's new fields last.
        StoredTable main = StoredTable.read(workspace, table.main().name());
        this.columns = table.shape().columns().stream()
                .map(column -> main.column(column).orElse(column))
                .toList();
        this.setsFlag = table.rules().settings().flagDeleted();
    }

    void add(StoredTable target, List<Column> payload, String rows) {
        Map<MetaColumn, Column> meta = table.shape().meta();
        List<String> stored = new ArrayList<>();
        for (Column column : columns.subList(0, table.shape().payload().size())) {
            String name = workspace.quote(column);
            stored.add(Sql.named(workspace.dialect(), payload, column.name())
                            .map(own -> workspace.dialect().converted(name, own.type(), column))
                            .orElseGet(() -> Sql.cast("null", column))
                    + " as " + name);
        }
        meta.forEach((role, column) -> stored.add(Sql.cast(role.alias(), column) + " as " + workspace.quote(column)));
        additions.add(select(
                "add",
                List.of(
                        String.valueOf(table.isArchive(target)),
                        table.address(""),
                        table.name(MetaColumn.ID),
                        "null",
                        "null",
                        "null"),
                workspace::quote,
                "(select " + Sql.list(stored) + " from " + rows + " incoming)"));
    }

    /** The rows have {@link Edits#AMENDMENT_COLUMNS}. */
    void amend(String rows) {
        Map<String, String> values = new HashMap<>();
        values.put(table.shape().end().name(), "varve__new_end");
        if (setsFlag) {
            values.put(table.shape().column(MetaColumn.IS_DELETED).name(), "varve__new_flag");
        }
        amendments.add(select(
                "amend",
                List.of("varve__archived", "varve__row", "varve__id", "varve__end", "varve__new_end", "varve__flag"),
                column -> Sql.cast(values.getOrDefault(column.name(), "null"), column),
                rows));
    }

    void flag(String versions, boolean set) {
        setsFlag = true;
        amend("(select distinct %s, varve__end as varve__new_end, '%s' as varve__new_flag from %s flagged)"
                .formatted(Edits.VERSION_COLUMNS, set ? "True" : "False", versions));
    }

    void remove(String versions) {
        removals.add("select varve__archived, varve__row from " + versions + " removed");
    }

    /** @param facts where the version is, its address, and its id, end, new end and flag */
    private String select(String change, List<String> facts, Function<Column, String> value, String rows) {
        List<String> items = new ArrayList<>(List.of(
                "'" + change + "' as varve__change",
                facts.get(0) + " as varve__archived",
                facts.get(1) + " as varve__row"));
        List<String> texts = List.of("varve__id", "varve__end", "varve__new_end", "varve__flag");
        for (int index = 0; index < texts.size(); index++) {
            items.add(table.terms().text(facts.get(2 + index)) + " as " + texts.get(index));
        }
        for (int index = 0; index < columns.size(); index++) {
            items.add(value.apply(columns.get(index)) + " as " + value(index));
        }
        return "select " + Sql.list(items) + " from " + rows + " changed";
    }

    private static String value(int index) {
        return "varve__value_" + index;
    }

    /** A query for all the changes. A version that is taken out and put back at the same address is marked, so that it matches nothing. */
    String select() {
        List<String> parts = new ArrayList<>(amendments);
        if (removals.isEmpty()) {
            parts.addAll(additions);
            return String.join("\nunion all\n", parts);
        }
        String removed = "(select distinct * from (" + String.join(" union all ", removals) + ") listed)";
        parts.add(select(
                "remove",
                List.of("varve__archived", "varve__row", "null", "null", "null", "null"),
                column -> Sql.cast("null", column),
                removed));
        List<String> values = IntStream.range(0, columns.size())
                .mapToObj(VersionChanges::value)
                .toList();
        for (String added : additions) {
            parts.add("""
                    select if(removed.varve__row is null, 'add', 'put back'), added.varve__archived, added.varve__row,
                      varve__id, varve__end, varve__new_end, varve__flag, %s
                    from (%s) added
                    left join %s removed on removed.varve__row = added.varve__row and removed.varve__archived = added.varve__archived""".formatted(Sql.list(values), added, removed));
        }
        return String.join("\nunion all\n", parts);
    }

    /** One of the two tables, with the number of versions that it gains. */
    record Tally(StoredTable target, boolean archived, long additions) {}

    /** The tables that change. One that gains versions comes first, so that a version on the move is never in neither. */
    List<Tally> tally(String rows) {
        return workspace
                .query("select varve__archived, %s from %s changes group by varve__archived"
                        .formatted(Sql.countOf(ADD), rows))
                .stream()
                .map(row -> new Tally(row.flag(0) ? table.archive() : table.main(), row.flag(0), row.number(1)))
                .sorted(Comparator.comparing((Tally tally) -> tally.additions() == 0)
                        .thenComparing(Tally::archived))
                .toList();
    }

    static String additionsIn(String rows) {
        return "(select * from " + rows + " changes where " + ADD + ")";
    }

    static String amendmentsIn(String rows) {
        return "(select * from " + rows + " changes where " + AMEND + ")";
    }

    /**
     * The statement for one table. It always has clauses for matched rows, without which Iceberg would let two such
     * statements both commit.
     *
     * @param strict whether it fails unless the versions are as they were read. Otherwise it can be run again.
     */
    String merge(StoredTable target, String rows, boolean strict) {
        List<String> names = new ArrayList<>(workspace.quote("", columns));
        List<String> values = new ArrayList<>(IntStream.range(0, columns.size())
                .mapToObj(VersionChanges::value)
                .toList());
        if (table.isArchive(target)) {
            names.add(SnapshotTable.ARCHIVED_AT);
            values.add(RunTime.WALL_CLOCK);
        }
        List<String> assignments = amendedColumns()
                .map(index -> names.get(index) + " = " + value(index))
                .toList();
        String matched = "when matched and %s then update set %s\nwhen matched and %s then delete"
                .formatted(AMEND, Sql.list(assignments), REMOVE);
        if (strict) {
            matched += "\nwhen matched then update set " + table.name(MetaColumn.VALID_TO) + " = " + Journal.FAILURE;
            values.set(0, "case when %s then %s else %s end".formatted(ADD, values.get(0), Journal.FAILURE));
        }
        return """
                merge into %s as version using %s changes on %s
                %s
                when not matched%s then insert (%s) values (%s)""".formatted(
                        target.sql(),
                        to(target, rows),
                        sameAddress(),
                        matched,
                        strict ? "" : " and " + ADD,
                        Sql.list(names),
                        Sql.list(values));
    }

    /** Spark joins by the fields of an address sooner than by the whole. */
    private String sameAddress() {
        List<String> conditions = new ArrayList<>();
        JournalWorkspace.addressFields(
                        table.rules().key(),
                        "version." + table.name(MetaColumn.ID),
                        "version." + table.name(MetaColumn.VALID_FROM),
                        "version." + table.name(MetaColumn.VALID_TO))
                .forEach((field, value) ->
                        conditions.add(workspace.dialect().nullSafeJoin(value, "changes.varve__row." + field)));
        return String.join(" and ", conditions) + " and not " + PUT_BACK;
    }

    private Stream<Integer> amendedColumns() {

        return (setsFlag ? Stream.of(MetaColumn.VALID_TO, MetaColumn.IS_DELETED) : Stream.of(MetaColumn.VALID_TO))
                .map(this::indexOf);
    }

    private int indexOf(MetaColumn role) {
        return table.shape().columns().indexOf(table.shape().column(role));
    }

    /**
     * A query that has a row if the table shows all of its changes. Later runs of dbt may end the new versions of the
     * main table, so those are known by their ids.
     */
    String evidence(StoredTable target, String rows) {
        String flag = setsFlag ? table.name(MetaColumn.IS_DELETED) : "null";
        String newFlag = setsFlag ? value(indexOf(MetaColumn.IS_DELETED)) : "null";
        return """
                select 1 from (select *, count_if(%1$s) over (partition by varve__row) as varve__returning from %2$s listed) changes
                left join (
                  select %3$s as varve__stored_row, count(*) as varve__copies, max(%4$s) as varve__stored_flag from %5$s group by 1
                ) addresses on varve__stored_row = varve__row
                left join (select %6$s as varve__stored_id from %5$s) ids on varve__stored_id = varve__id
                having count_if(%7$s and %8$s) = 0
                  and count_if(%9$s and varve__copies > 0
                    and (varve__new_end is distinct from varve__end or varve__stored_flag is distinct from %10$s)) = 0
                  and count_if(%11$s and coalesce(varve__copies, 0) <> varve__returning) = 0""".formatted(
                        PUT_BACK,
                        to(target, rows),
                        table.address(""),
                        flag,
                        target.sql(),
                        table.terms().text(table.name(MetaColumn.ID)),
                        ADD,
                        table.isArchive(target)
                                ? "varve__copies is null"
                                : "varve__id is not null and varve__stored_id is null",
                        AMEND,
                        newFlag,
                        REMOVE);
    }

    private String to(StoredTable target, String rows) {
        return "(select * from " + rows + " changes where varve__archived = " + table.isArchive(target) + ")";
    }

    /** The main table as it would be afterwards. */
    String outcome(String rows) {
        List<Integer> amended = amendedColumns().toList();
        List<String> staying = new ArrayList<>();
        List<String> added = new ArrayList<>();
        for (int index = 0; index < columns.size(); index++) {
            String name = workspace.quote(columns.get(index));
            staying.add(
                    amended.contains(index)
                            ? "case when %s then %s else %3$s end as %3$s".formatted(AMEND, value(index), name)
                            : name);
            added.add(value(index));
        }
        return """
                (select %1$s from %2$s version left join %3$s changes on %4$s
                where not coalesce(%5$s, false)
                union all select %6$s from %3$s changes where %7$s)""".formatted(
                        Sql.list(staying),
                        table.main().sql(),
                        to(table.main(), rows),
                        sameAddress(),
                        REMOVE,
                        Sql.list(added),
                        ADD);
    }
}
