package dev.varve.history;

import dev.varve.history.Finding.Kind;
import dev.varve.warehouse.Column;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Looks for faults in a whole table and its archive, with queries alone.
 *
 * @param versions every version, with {@code varve__closed}: its end, or null if it is open under any marker
 */
record Audit(SnapshotTable table, String versions) {
    static Audit of(SnapshotTable table, Ledger ledger) {
        String open = Sql.anyOf(List.of(table.isOpen(), table.isOpen(ledger.lastMarker())));
        boolean unchanged = ledger.isCurrent(table);
        if (!ledger.knowsMarkers(unchanged)) {
            open = OpenVersions.orUnknownMarker(table, open);
        }
        return new Audit(
                table,
                "(select *, case when %s then null else varve__end end as varve__closed from %s versions)"
                        .formatted(open, table.allVersions()));
    }

    /** For each breach of the promise, the rows that show it. They have at least the key's parts. */
    Map<Kind, String> breaches() {
        Keys keys = table.keys();
        Map<Kind, String> breaches = new EnumMap<>(Kind.class);
        breaches.put(Kind.NULL_KEY, where(keys.isNull()));
        breaches.put(Kind.NULL_START, where("varve__start is null"));
        breaches.put(Kind.SEVERAL_OPEN, keys.repeated(versions, "varve__closed is null and not " + keys.isNull()));
        breaches.put(Kind.ENDS_BEFORE_START, where("varve__closed < varve__start"));
        breaches.put(Kind.OVERLAP, """
                (select * from (
                    select %1$s, varve__start, varve__closed, max(varve__closed) over earlier as varve__reached,
                        %2$s over earlier as varve__unended
                    from %3$s versions where varve__start is not null and not %4$s
                    window earlier as (
                        partition by %1$s order by varve__start, varve__closed nulls last
                        rows between unbounded preceding and 1 preceding)) ordered
                where varve__start < varve__reached or (varve__unended > 0 and varve__closed is not null))""".formatted(
                        keys.columns(), Sql.countOf("varve__closed is null"), versions, keys.isNull()));
        breaches.put(Kind.REPEATED_ID, """
                (select %1$s from %2$s versions where varve__id is null
                union all
                select %1$s from %2$s versions
                where varve__id in (select varve__id from %2$s ids group by varve__id having count(*) > 1))""".formatted(keys.columns(), table.allVersions()));
        breaches.put(Kind.MIXED_END_MARKERS, where("""
                varve__closed is null and varve__end is distinct from %s
                and (select count(*) from (select distinct varve__end from %s ends) markers) > 1""".formatted(table.openEnd(), where("varve__closed is null"))));
        return breaches;
    }

    String where(String condition) {
        return "(select * from " + versions + " versions where " + condition + ")";
    }

    /** The open versions that differ from a source row with the same {@code updated_at}. */
    String unrecordedChanges(SourceQuery source, String updatedAt) {
        Workspace workspace = table.workspace();
        List<Column> shared = table.shape().payload().stream()
                .filter(column -> Sql.named(workspace.dialect(), source.columns(), column.name())
                        .isPresent())
                .toList();
        List<String> differences = new ArrayList<>();
        for (Column column : Checks.notIgnored(table, shared)) {
            Column own = Sql.named(workspace.dialect(), source.columns(), column.name())
                    .orElseThrow();
            differences.add(differs(column, own));
        }
        return """
                (select %s from %s version
                join (select *, %s, %s as varve__at from %s source) source
                    on %s and source.varve__at = coalesce(version.varve__seen, version.varve__start)
                where %s)""".formatted(
                        Sql.list(table.keys().names("version.")),
                        where("varve__closed is null and not " + table.isDeletionRecord()),
                        Sql.list(table.keys().projection()),
                        Sql.cast(Sql.enclosed(updatedAt), table.shape().start()),
                        Sql.enclosed(source.sql()),
                        table.keys().match("source", "version"),
                        Sql.anyOf(differences));
    }

    /** A version from before the table had the column is null in it, which is no sign of a change. */
    private String differs(Column stored, Column own) {
        String name = table.workspace().quote(stored);
        UnaryOperator<String> compared = stored.type().widenedFor(own.type()).isPresent()
                ? value -> table.terms().comparable(value, stored.type())
                : table.terms()::text;
        return """
                (%s is distinct from %s and (version.%3$s is not null
                    or version.varve__start >= (select min(varve__start) from %4$s filled where %3$s is not null)))""".formatted(
                        compared.apply("version." + name), compared.apply("source." + name), name, table.versions());
    }

    List<Finding> findings(Map<Kind, String> faults) {
        Keys keys = table.keys();
        List<Finding> findings = new ArrayList<>();
        faults.forEach((kind, rows) -> {
            long count = table.workspace()
                    .count("(select distinct " + keys.columns() + " from " + rows + " faulty)", "true");
            if (count > 0) {
                findings.add(new Finding(kind, count, keys.sample(rows, "true")));
            }
        });
        return findings;
    }
}
