package dev.varve.history;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which versions are open as a run begins, whatever end marker they carry.
 *
 * @param condition picks them out of the table's versions
 * @param live how many are not deletion records
 * @param mismarked how many have an end other than the configured marker
 * @param firstRow a row id that none is below, or 0. Most of a long history lies before it, and need not be read again.
 */
record OpenVersions(String condition, long count, long live, long mismarked, long firstRow) {
    static final OpenVersions NONE = new OpenVersions("false", 0, 0, 0, 0);

    /** Counts them, together with what the run log needs to know of the table, in one pass over its end column. */
    static Survey survey(SnapshotTable table, @Nullable String loggedMarker) {
        String asLogged = table.isOpen(loggedMarker);
        String condition = asLogged.equals(table.isOpen()) ? asLogged : Sql.anyOf(List.of(table.isOpen(), asLogged));
        Workspace.Row row = table.workspace()
                .first("select %s, (select count(*) from %s versions) from %2$s versions where %3$s"
                        .formatted(Sql.list(counts(table), Sql.countOf(asLogged)), table.versions(), condition));
        return new Survey(of(condition, row), row.number(5), row.number(4));
    }

    private static String counts(SnapshotTable table) {
        String mismarked = table.marker() == null
                ? "count(varve__end)"
                : Sql.countOf("varve__end is distinct from " + table.openEnd());
        String live = table.shape().has(MetaColumn.IS_DELETED)
                ? Sql.countOf("not " + table.terms().isSet("varve__flag"))
                : "count(*)";
        return Sql.list("count(*)", live, mismarked, table.hasOrderedRows() ? "min(varve__row)" : "0");
    }

    private static OpenVersions of(String condition, Workspace.Row row) {
        return new OpenVersions(condition, row.number(0), row.number(1), row.number(2), row.number(3));
    }

    /** Adds the versions that carry a marker which neither the settings nor the run log tell of. */
    OpenVersions withUnknownMarkers(SnapshotTable table) {
        String wider = orUnknownMarker(table, condition);
        if (wider.equals(condition)) {
            return this;
        }
        return of(
                wider,
                table.workspace()
                        .first("select " + counts(table) + " from " + table.versions() + " versions where " + wider));
    }

    /**
     * Widens a condition to the versions that are their key's last and end after both now and their start. There may be
     * millions, so they are picked out by their few ends, less any other version that happens to share one.
     */
    static String orUnknownMarker(SnapshotTable table, String knownOpen) {
        Workspace workspace = table.workspace();
        String mayBeOpen = "(varve__end > varve__start and not "
                + (table.rules().settings().flagDeleted() ? table.terms().isSet("varve__flag") : "false") + ")";
        String isFollowed = "exists (select 1 from %s later where %s and later.varve__start > version.varve__start)"
                .formatted(table.versions(), table.keys().match("later", "version"));
        List<String> markers = workspace
                .query("select distinct %s from %s version where varve__end > %s and not %s and %s and not %s"
                        .formatted(
                                table.terms().text("varve__end"),
                                table.versions(),
                                now(table),
                                knownOpen,
                                mayBeOpen,
                                isFollowed))
                .stream()
                .map(row -> table.end(row.text(0)))
                .toList();
        if (markers.isEmpty()) {
            return knownOpen;
        }
        String isMarked = "varve__end in (" + Sql.list(markers) + ") and " + mayBeOpen;
        String followed =
                "(select varve__row from %s version where %s and %s)".formatted(table.versions(), isMarked, isFollowed);
        String exceptions = workspace.count(followed, "true") == 0 ? "" : " and varve__row not in " + followed;
        return "(" + knownOpen + " or (not varve__archived and " + isMarked + exceptions + "))";
    }

    /** Where versions are dated by a counter, only a marker or a marked deletion can end one after every start. */
    private static String now(SnapshotTable table) {
        return switch (TimeKind.of(table.shape().end())) {
            case CALENDAR -> RunTime.WALL_CLOCK;
            case TEXT -> "replace(" + table.terms().text(RunTime.WALL_CLOCK) + ", ' ', 'T')";
            case COUNTER ->
                table.rules().settings().deletedWhen() == null
                        ? "(select max(varve__start) from " + table.versions() + " versions)"
                        : "null";
        };
    }

    /** Leaves out versions that the run removes, which must not be amended too. The counts stay as the run found them. */
    OpenVersions without(String removed) {
        String staying = "(%s and varve__row not in (select varve__row from %s removed where not varve__archived))";
        return new OpenVersions(staying.formatted(condition, removed), count, live, mismarked, firstRow);
    }

    String rows(SnapshotTable table) {
        String bound = firstRow > 0 && table.hasOrderedRows() ? " and varve__row >= " + firstRow : "";
        return "(select * from " + table.versions() + " versions where " + condition + bound + ")";
    }

    void refuseSeveralForOneKey(SnapshotTable table) {
        Keys keys = table.keys();
        List<String> doubled = keys.sample(keys.repeated(table.versions(), condition), "true");
        if (!doubled.isEmpty()) {
            throw HistoryErrorCode.SNAPSHOT_DAMAGED.refusal(
                    "The table already has more than one open version of these keys: " + Keys.listed(doubled) + ".",
                    "`varve history check` shows the damage, and `varve history repair` mends it. If you changed"
                            + " unique_key, change it back instead.");
        }
    }

    /**
     * @param rows how many versions the table holds
     * @param openAsLogged how many are open going by the marker in the run log
     */
    record Survey(OpenVersions open, long rows, long openAsLogged) {}
}
