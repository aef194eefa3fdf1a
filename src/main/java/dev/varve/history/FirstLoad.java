package dev.varve.history;

/** Plans a run into a table that holds nothing yet, where every source row opens a version. */
final class FirstLoad {
    private FirstLoad() {}

    static Edits plan(Source source) {
        SnapshotTable table = source.table();
        Rules rules = table.rules();
        if (rules.settings().onDuplicateKey() == DuplicateKeys.FAIL) {
            SourceChecks.refuseRepeatedKeys(source);
        }
        String additions = """
                (select %s, %s as varve__id, varve__at as varve__seen, varve__at as varve__start, %s as varve__end,
                    %s as varve__flag
                from %s source where not varve__gone)""".formatted(
                        Sql.list(
                                table.workspace().quote("", source.columns()),
                                table.keys().names("")),
                        source.id("source"),
                        table.openEnd(),
                        Edits.flag(table, "false"),
                        source.rows());
        long added = rules.settings().deletedWhen() == null
                ? source.count()
                : table.workspace().count(source.rows(), "not varve__gone");
        boolean idsFollowKeys = rules.key().size() == 1 && !(rules.strategy() instanceof Strategy.Custom);
        return new Edits(
                new Counts(added, 0, 0),
                source.columns(),
                idsFollowKeys ? additions : VersionIds.madeUnique(table, source.columns(), additions),
                null,
                0,
                0);
    }
}
