package dev.varve.history;

import dev.varve.warehouse.Column;
import java.util.List;

/**
 * Keeps version ids unique. dbt's formula gives one id to two versions of a key that start at the same time, and to
 * keys whose parts join to the same text.
 */
final class VersionIds {
    private VersionIds() {}

    /** The same additions, where each id that is taken has been hashed again until it is not. */
    static String madeUnique(SnapshotTable table, List<Column> payload, String additions) {
        Workspace workspace = table.workspace();
        String current = additions;
        while (true) {
            String taken = taken(table, current, current.equals(additions));
            String clashing =
                    "(select varve__id from (select varve__id from %s added union all select varve__id from %s taken) ids"
                                    .formatted(current, taken)
                            + " group by varve__id having count(*) > 1 or varve__id is null)";
            if (workspace.count(clashing, "true") == 0) {
                return current;
            }
            current = workspace.stage("additions", rehashed(table, payload, current, taken));
        }
    }

    /**
     * The stored ids that additions also have. An id made of a key and a time belongs to a version that starts no
     * earlier than that time, so older versions need not be read.
     */
    private static String taken(SnapshotTable table, String additions, boolean madeOfTimes) {
        String recent = "true";
        if (madeOfTimes && !(table.rules().strategy() instanceof Strategy.Custom)) {
            String earliest = table.workspace()
                    .first("select " + table.terms().text("min(varve__start)") + " from " + additions + " added")
                    .textOrNull(0);
            recent = "varve__start >= "
                    + Sql.cast(
                            table.workspace().literal(earliest), table.shape().start());
        }
        return "(select distinct %s as varve__id from %s versions where %s and %1$s in (select varve__id from %4$s added))"
                .formatted(table.terms().text("versions.varve__id"), table.allVersions(), recent, additions);
    }

    private static String rehashed(SnapshotTable table, List<Column> payload, String additions, String taken) {
        Keys keys = table.keys();
        return """
                select %s, varve__seen, varve__start, varve__end, varve__flag,
                    case when varve__turn = 1 and varve__id is not null and varve__id not in (select varve__id from %s taken)
                        then varve__id else %s end as varve__id
                from (
                    select *, row_number() over (partition by varve__id order by %s, varve__start, varve__end nulls last) as varve__turn
                    from %s added) numbered""".formatted(
                        Sql.list(table.workspace().quote("", payload), keys.names("")),
                        taken,
                        table.terms().hash(List.of("varve__id", "varve__turn")),
                        keys.columns(),
                        additions);
    }
}
