package dev.varve.history;

import dev.varve.warehouse.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/**
 * A source's rows in the table's types. Besides the payload and the key's parts they have {@code varve__at}, which
 * dates the row, and {@code varve__gone}, which marks a deletion.
 *
 * @param columns the source's columns, as the table has them
 * @param count how many rows there are
 */
record Source(SnapshotTable table, Function<List<String>, String> hash, List<Column> columns, String rows, long count) {
    /** Ids are made of the source's own values, as dbt makes them, even where the table's types are wider. */
    private static final String OWN_KEY = "varve__own_key_";

    /** Reads a source and refuses one that cannot be recorded. Under {@code fail} keys may still be repeated. */
    static Source read(SnapshotTable table, SourceQuery query, RunTime time, Function<List<String>, String> hash) {
        Workspace workspace = table.workspace();
        String steady = workspace.steadyRows(query);
        List<Column> columns = new ArrayList<>();
        List<String> converted = new ArrayList<>();
        for (Column own : query.columns()) {
            Column stored = Sql.named(workspace.dialect(), table.shape().payload(), own.name())
                    .orElseThrow();
            SourceChecks.requireFit(workspace, steady, own, stored);
            String name = workspace.quote(own);
            columns.add(stored);
            converted.add(
                    stored.type().equals(own.type())
                            ? name
                            : workspace.dialect().converted(name, own.type(), stored) + " as " + name);
        }
        String rows = "(select *, %s from (select %s from %s source) converted)"
                .formatted(Sql.list(table.keys().projection()), Sql.list(converted, derived(table, time)), steady);
        Source all = new Source(table, hash, columns, rows, SourceChecks.countSound(table, rows));
        return switch (table.rules().settings().onDuplicateKey()) {
            case FAIL -> all;
            case LATEST -> all.firstOf(table.keys().columns());
            case HISTORY -> all.firstOf(table.keys().columns() + ", varve__at");
        };
    }

    private static List<String> derived(SnapshotTable table, RunTime time) {
        Rules rules = table.rules();
        String at = Sql.enclosed(Objects.requireNonNullElse(rules.strategy().updatedAt(), time.value()));
        String deletedWhen = rules.settings().deletedWhen();
        List<String> items = new ArrayList<>(table.keys().projection(OWN_KEY));
        items.add(at + " as varve__own_at");
        items.add(Sql.cast(at, table.shape().start()) + " as varve__at");
        items.add((deletedWhen == null ? "false" : "coalesce(" + Sql.enclosed(deletedWhen) + ", false)")
                + " as varve__gone");
        if (rules.strategy() instanceof Strategy.Custom custom) {
            items.add(table.terms().text(Sql.enclosed(custom.versionId())) + " as varve__own_id");
        }
        return items;
    }

    /** Keeps the latest row of each group. Rows that tie for that place must be identical. */
    private Source firstOf(String group) {
        Workspace workspace = table.workspace();
        String ranked =
                workspace.stage("ranked", """
                select * from (
                    select *, rank() over (partition by %1$s order by varve__at desc) as varve__rank,
                        row_number() over (partition by %1$s order by varve__at desc) as varve__place,
                        count(*) over (partition by %2$s, varve__at) as varve__ties
                    from %3$s source) ranked
                where varve__rank = 1""".formatted(group, table.keys().columns(), rows));
        String tied = "(select %s from %s where varve__ties > 1 group by %s having count(distinct %s) > 1)"
                .formatted(table.keys().columns(), ranked, group, table.terms().digest(columns));
        SourceChecks.refuseTies(table, tied, "has different rows with the same key and updated_at");
        String kept = "(select * from " + ranked + " where varve__place = 1)";
        return new Source(table, hash, columns, kept, workspace.count(kept, "true"));
    }

    /** The id of the version that the row called {@code alias} opens at its own time. */
    String id(String alias) {
        return table.rules().strategy() instanceof Strategy.Custom
                ? alias + ".varve__own_id"
                : id(alias, alias + ".varve__own_at");
    }

    /** The id of a version of that row's key that opens at another time. */
    String id(String alias, String time) {
        List<String> parts = new ArrayList<>(table.keys().numbered(alias + "." + OWN_KEY));
        parts.add(time);
        return hash.apply(parts);
    }
}
