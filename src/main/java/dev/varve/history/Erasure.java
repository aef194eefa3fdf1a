package dev.varve.history;

import dev.varve.history.Books.Kind;
import dev.varve.history.Plan.Step;
import java.util.ArrayList;
import java.util.List;

/** Plans the removal of one key from a table, its archive, its quarantine, its shelf and its undo data. */
final class Erasure {
    private Erasure() {}

    /** @param isKey a condition on the payload's columns */
    static Plan plan(SnapshotTable table, Ledger ledger, String isKey) {
        Workspace workspace = table.workspace();
        List<Step> steps = new ArrayList<>();
        for (StoredTable target : table.tables()) {
            steps.add(new Step("delete from " + target.name(), workspace.count(table.versions(target), isKey)));
        }
        List<SideTable> sides = new ArrayList<>(
                List.of(ledger.quarantine(table), ledger.shelf(table).side()));
        sides.removeIf(side -> !side.stored().exists());
        List<String> owners = new ArrayList<>(List.of("select " + table.terms().text("varve__id")
                + " as varve__id from " + table.allVersions() + " versions where " + isKey));
        for (SideTable side : sides) {
            steps.add(new Step("delete from " + side.stored().name(), workspace.count(side.rows(), isKey)));
            owners.add("select varve__id from " + side.rows() + " side where " + isKey);
        }
        String ids = String.join(" union all ", owners);
        Books books = ledger.books();
        String isVersion = "version_id in (" + ids + ")";
        if (books.exist()) {
            steps.add(
                    new Step("delete from " + books.name(Kind.UNDO), workspace.count(books.sql(Kind.UNDO), isVersion)));
        }
        return Plan.ofRows(steps, () -> {
            Writes writes = workspace.writes();
            writes.delete(ledger.books().read(Kind.UNDO), new Writes.Match(ids, "kept.version_id = listed.varve__id"));
            sides.forEach(side -> writes.delete(side.prepared().stored(), isKey));
            writes.removeWhere(table, isKey);
        });
    }
}
