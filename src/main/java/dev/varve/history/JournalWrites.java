package dev.varve.history;

import dev.varve.warehouse.Column;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Holds every change back, and turns them into the steps of a {@link Journal}, which read {@link WorkTables} alone. */
final class JournalWrites implements Writes {
    private final JournalWorkspace workspace;
    private final Inspection inspection;
    private final Map<StoredTable, List<Insertion>> kept = new LinkedHashMap<>();
    private final Map<StoredTable, List<Insertion>> inserted = new LinkedHashMap<>();
    private final List<Journal.Step> edits = new ArrayList<>();
    private @Nullable VersionChanges changes;
    private @Nullable Stored stored;

    /** The changes to versions, in a work table. */
    private record Stored(VersionChanges changes, String rows, List<VersionChanges.Tally> tables) {}

    JournalWrites(JournalWorkspace workspace, Inspection inspection) {
        this.workspace = workspace;
        this.inspection = inspection;
    }

    @Override
    public SnapshotTable reshape(SnapshotTable table) {
        inspection.columns(table.shape().columns());
        if (!table.main().exists()) {
            return table;
        }
        workspace.format();
        return table.reshaped();
    }

    private VersionChanges changes(SnapshotTable table) {
        if (changes == null) {
            changes = new VersionChanges(table);
        }
        return changes;
    }

    @Override
    public void add(SnapshotTable table, StoredTable target, List<Column> payload, String rows) {
        changes(table).add(target, payload, rows);
    }

    @Override
    public void amend(SnapshotTable table, String amendments) {
        changes(table).amend(amendments);
    }

    @Override
    public void flag(SnapshotTable table, String versions, boolean set) {
        changes(table).flag(versions, set);
    }

    @Override
    public void remove(SnapshotTable table, String versions) {
        changes(table).remove(versions);
    }

    @Override
    public void removeWhere(SnapshotTable table, String condition) {
        remove(table, "(select * from " + table.allVersions() + " versions where " + condition + ")");
    }

    @Override
    public long added() {
        return stored().stream()
                .flatMap(all -> all.tables().stream())
                .mapToLong(VersionChanges.Tally::additions)
                .sum();
    }

    private Optional<Stored> stored() {
        if (stored == null && changes != null) {
            String rows = store(changes.select());
            stored = new Stored(changes, rows, changes.tally(rows));
            inspection.rows(changes.outcome(rows));
        }
        return Optional.ofNullable(stored).filter(all -> !all.tables().isEmpty());
    }

    /** The work table of the changes to versions, unless there are none. */
    Optional<String> changedVersions() {
        return stored().map(Stored::rows);
    }

    @Override
    public void insert(StoredTable target, Insertion rows) {
        inserted.computeIfAbsent(target, table -> new ArrayList<>()).add(rows);
    }

    @Override
    public void keep(StoredTable target, Insertion rows) {
        kept.computeIfAbsent(target, table -> new ArrayList<>()).add(rows);
    }

    @Override
    public void update(StoredTable target, String column, String value, String condition) {
        edits.add(Journal.Step.repeatable(
                "update %s set %s = %s where %s".formatted(target.sql(), column, value, condition)));
    }

    @Override
    public void update(StoredTable target, String column, String value, Match match) {
        merge(target, match, "update set " + column + " = " + value);
    }

    @Override
    public void delete(StoredTable target, String condition) {
        if (target.exists()) {
            edits.add(Journal.Step.repeatable("delete from " + target.sql() + " where " + condition));
        }
    }

    @Override
    public void delete(StoredTable target, Match match) {
        merge(target, match, "delete");
    }

    /** Delta takes no subquery in an update or a delete. */
    private void merge(StoredTable target, Match match, String action) {
        if (target.exists()) {
            storeUnlessEmpty("select distinct * from (" + match.select() + ") listed")
                    .ifPresent(rows -> edits.add(
                            Journal.Step.repeatable("merge into %s as kept using %s listed on %s when matched then %s"
                                    .formatted(target.sql(), rows, match.condition(), action))));
        }
    }

    @Override
    public void replay(SnapshotTable scratch, Edits replayed) {
        JournalWrites own = new JournalWrites(workspace, Inspection.NONE);
        replayed.write(scratch, own);
        VersionChanges made = own.changes(scratch);
        workspace.execute(made.merge(scratch.main(), workspace.stage("changes", made.select()), false));
    }

    /** Rows are made safe first, then the versions change, and then the bookkeeping follows. */
    List<Journal.Step> steps(long run) {
        List<Journal.Step> steps = new ArrayList<>(insertions(kept, run));
        stored().ifPresent(all -> {
            for (VersionChanges.Tally table : all.tables()) {
                boolean first = table.equals(all.tables().get(0));
                String merge = all.changes().merge(table.target(), all.rows(), first);
                String evidence = first ? all.changes().evidence(table.target(), all.rows()) : null;
                steps.add(new Journal.Step(merge, evidence, first, !table.archived()));
            }
        });
        steps.addAll(edits);
        steps.addAll(insertions(inserted, run));
        return steps;
    }

    private List<Journal.Step> insertions(Map<StoredTable, List<Insertion>> tables, long run) {
        List<Journal.Step> steps = new ArrayList<>();
        tables.forEach((target, insertions) -> storeUnlessEmpty(
                        insertions.stream().map(Insertion::select).collect(Collectors.joining("\nunion all\n")))
                .ifPresent(rows -> steps.add(Journal.Step.insertion(
                        target.sql(), "varve__run", run, insertions.get(0).names(), rows))));
        return steps;
    }

    private Optional<String> storeUnlessEmpty(String select) {
        return workspace.query("select 1 from (" + select + ") wanted limit 1").isEmpty()
                ? Optional.empty()
                : Optional.of(store(select));
    }

    private String store(String select) {
        return workspace.render(workspace.ledger().workTables().store(select));
    }
}
