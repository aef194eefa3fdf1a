package dev.varve.history;

import static dev.varve.history.Verdict.ABSENT;
import static dev.varve.history.Verdict.ALREADY_GONE;
import static dev.varve.history.Verdict.CHANGED;
import static dev.varve.history.Verdict.MARKED;
import static dev.varve.history.Verdict.NEW;
import static dev.varve.history.Verdict.RETIRED;
import static dev.varve.history.Verdict.RETURNED;
import static dev.varve.history.Verdict.SAME;
import static dev.varve.history.Verdict.VANISHED;

import dev.varve.warehouse.Column;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A source that holds each record's present state, compared with the open versions. One join of narrow columns gives
 * every key a {@link Verdict}, and whole rows are fetched later for the few keys that need them.
 *
 * @param rows the key's parts, {@code varve__verdict}, the open version's {@code varve__row} and the source row's
 *     {@code varve__at}. The many that are {@link Verdict#SAME} are only counted, in one row of nulls.
 * @param earliestNew the least time of a {@link Verdict#NEW} row, as text
 */
record Comparison(
        String rows, Map<Verdict, Long> counts, @Nullable String earliestNew) {
    private static final String STORED = Strategy.Custom.STORED;
    private static final String SOURCE = Strategy.Custom.SOURCE;

    /**
     * @param before the table's payload before this run
     * @param absenceDeletes whether a key that the source lacks is deleted
     */
    static Comparison of(Source source, OpenVersions open, List<Column> before, boolean absenceDeletes) {
        SnapshotTable table = source.table();
        Workspace workspace = table.workspace();
        String rows = workspace.stage("compared", folded(table.keys(), select(source, open, before, absenceDeletes)));
        Map<Verdict, Long> counts = new EnumMap<>(Verdict.class);
        String earliestNew = null;
        for (Workspace.Row row : workspace.query("select varve__verdict, cast(sum(varve__copies) as bigint), "
                + table.terms().text("min(varve__at)") + " from " + rows + " group by varve__verdict")) {
            for (Verdict verdict : Verdict.values()) {
                if (verdict.code() == row.number(0)) {
                    counts.put(verdict, row.number(1));
                    earliestNew = verdict == NEW ? row.textOrNull(2) : earliestNew;
                }
            }
        }
        Comparison comparison = new Comparison(rows, counts, earliestNew);
        comparison.refuseRepeatedKeys(source, open);
        return comparison;
    }

    long count(Verdict... verdicts) {
        long total = 0;
        for (Verdict verdict : verdicts) {
            total += counts.getOrDefault(verdict, 0L);
        }
        return total;
    }

    /**
     * A key that is repeated on one side of the join repeats its partner from the other, which shows in the counts. So
     * only the keys without a partner have to be grouped.
     */
    private void refuseRepeatedKeys(Source source, OpenVersions open) {
        SnapshotTable table = source.table();
        long paired = count(SAME, CHANGED, RETURNED, MARKED);
        boolean countsAgree = paired + count(NEW, ALREADY_GONE) == source.count()
                && paired + count(VANISHED, RETIRED, ABSENT) == open.count();
        if (!countsAgree || repeatsUnpairedKey(table)) {
            SourceChecks.refuseRepeatedKeys(source);
            open.refuseSeveralForOneKey(table);
            throw HistoryErrorCode.SNAPSHOT_DUPLICATE_KEY.refusal(
                    "The key " + table.keys() + " gave different values each time that it was worked out.",
                    "Make unique_key depend on the row's columns alone.");
        }
    }

    /** Folding has made one row of the copies that were alike, so they are added up. */
    private boolean repeatsUnpairedKey(SnapshotTable table) {
        Verdict[] unpaired = {NEW, ALREADY_GONE, VANISHED, RETIRED, ABSENT};
        String isUnpaired = Verdict.isOneOf(unpaired);
        String repeated = "(select 1 from %s compared where %s group by %s having sum(varve__copies) > 1)"
                .formatted(rows, isUnpaired, table.keys().columns());
        return count(unpaired) > 1 && table.workspace().count(repeated, "true") > 0;
    }

    private static String folded(Keys keys, String select) {
        List<String> names = new ArrayList<>(keys.names(""));
        names.addAll(List.of("varve__row", "varve__at"));
        List<String> unlessSame = names.stream()
                .map(name -> "case when not %s then %2$s end as %2$s".formatted(Verdict.isOneOf(SAME), name))
                .toList();
        return """
                select %1$s, varve__verdict, count(*) as varve__copies
                from (select %2$s, varve__verdict from (%3$s) judged) folded
                group by %1$s, varve__verdict""".formatted(Sql.list(names), Sql.list(unlessSame), select);
    }

    private static String select(Source source, OpenVersions open, List<Column> before, boolean absenceDeletes) {
        SnapshotTable table = source.table();
        Rules rules = table.rules();
        Sides sides = sides(source, open.rows(table), before);
        String isRecord =
                table.shape().has(MetaColumn.IS_DELETED) ? table.terms().isSet(STORED + ".varve__flag") : "false";
        String missing = !absenceDeletes
                ? String.valueOf(ABSENT.code())
                : "case " + when(isRecord, rules.recordsDeletions() ? ABSENT : RETIRED) + otherwise(VANISHED);
        String isStale = rules.strategy().updatedAt() == null ? "false" : SOURCE + ".varve__at < " + lastSeen();
        List<String> cases = new ArrayList<>();
        cases.add(when(SOURCE + ".varve__at is null", missing));
        cases.add(when(
                STORED + ".varve__row is null",
                "case " + when(SOURCE + ".varve__gone", ALREADY_GONE) + otherwise(NEW)));
        cases.add(when(isRecord, "case " + when(SOURCE + ".varve__gone", SAME) + otherwise(RETURNED)));
        cases.add(when(isStale, SAME));
        cases.add(when(SOURCE + ".varve__gone", MARKED));
        cases.add(when(sides.changed(), CHANGED));
        List<String> keys = table.keys().names("").stream()
                .map(name -> "coalesce(%2$s.%1$s, %3$s.%1$s) as %1$s".formatted(name, SOURCE, STORED))
                .toList();
        return """
                select %1$s, %2$s.varve__row, %3$s.varve__at, cast(case
                    %4$s as smallint) as varve__verdict
                from %5$s %3$s
                full join %6$s %2$s on %7$s""".formatted(
                        Sql.list(keys),
                        STORED,
                        SOURCE,
                        String.join("\n    ", cases) + otherwise(SAME),
                        sides.source(),
                        sides.stored(),
                        table.keys().match(SOURCE, STORED));
    }

    /** The two sides of the join, with what the strategy compares, and its condition for a change. */
    private record Sides(String source, String stored, String changed) {}

    private static Sides sides(Source source, String stored, List<Column> before) {
        Rules rules = source.table().rules();
        if (rules.strategy() instanceof Strategy.Timestamp) {
            return new Sides(source.rows(), stored, "coalesce(" + SOURCE + ".varve__at > " + lastSeen() + ", true)");
        }
        if (rules.strategy() instanceof Strategy.Custom custom) {
            return customSides(source, stored, custom);
        }
        Checks checks = Checks.of(source, before);
        String changed = checks.includeNewColumn()
                ? "true"
                : checks.any(check -> SOURCE + "." + check + " is distinct from " + STORED + "." + check);
        return new Sides(checks.addedTo(source.rows()), checks.addedTo(stored), changed);
    }

    /** A user's condition may refer to the columns that dbt adds to each side. */
    private static Sides customSides(Source source, String stored, Strategy.Custom custom) {
        Rules rules = source.table().rules();
        List<String> keys = new ArrayList<>();
        List<String> names = source.table().keys().names("");
        for (int index = 0; index < names.size(); index++) {
            keys.add(names.get(index) + " as dbt_unique_key_" + (index + 1));
        }
        keys.add(names.get(0) + " as dbt_unique_key");
        List<String> meta = List.of(
                "varve__own_id as " + rules.name(MetaColumn.ID),
                "varve__at as " + rules.name(MetaColumn.UPDATED_AT),
                "varve__at as " + rules.name(MetaColumn.VALID_FROM));
        return new Sides(
                "(select *, " + Sql.list(keys, meta) + " from " + source.rows() + " source)",
                "(select *, " + Sql.list(keys) + " from " + stored + " stored)",
                Sql.enclosed(custom.rowChanged()));
    }

    private static String lastSeen() {
        return "coalesce(" + STORED + ".varve__seen, " + STORED + ".varve__start)";
    }

    private static String when(String condition, Verdict verdict) {
        return when(condition, String.valueOf(verdict.code()));
    }

    private static String when(String condition, String result) {
        return "when " + condition + " then " + result;
    }

    private static String otherwise(Verdict verdict) {
        return " else " + verdict.code() + " end";
    }
}
