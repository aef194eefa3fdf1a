package dev.varve.contract.release;

import dev.varve.warehouse.Dialect;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Compares the columns and constraints that two models declare. */
public final class ShapeDiff {
    private static final String OR_NEW_VERSION = ", or make the change in a new version.";

    private final PublishedModel before;
    private final PublishedModel after;
    private final Dialect dialect;
    private final List<Finding> findings = new ArrayList<>();

    private ShapeDiff(PublishedModel before, PublishedModel after, Dialect dialect) {
        this.before = before;
        this.after = after;
        this.dialect = dialect;
    }

    public static List<Finding> between(PublishedModel before, PublishedModel after, Dialect dialect) {
        ShapeDiff diff = new ShapeDiff(before, after, dialect);
        diff.compareColumns();
        diff.compareConstraints();
        return diff.findings;
    }

    private void compareColumns() {
        for (Map.Entry<String, PublishedModel.Column> old : before.columns().entrySet()) {
            PublishedModel.Column column = after.columns().get(old.getKey());
            if (column == null) {
                findings.add(Finding.breaking(
                        Change.COLUMN_REMOVED,
                        after,
                        List.of(old.getKey()),
                        "The column " + old.getValue().name() + " was removed.",
                        "Keep the column" + OR_NEW_VERSION));
            } else if (!storedName(old.getValue()).equals(storedName(column))) {
                findings.add(Finding.breaking(
                        Change.COLUMN_REMOVED,
                        after,
                        List.of(old.getKey()),
                        "The column " + storedName(old.getValue()) + " was renamed to " + storedName(column) + ".",
                        "Keep its letter case and its 'quote' setting" + OR_NEW_VERSION));
            } else {
                compareTypes(List.of(old.getKey()), old.getValue(), column);
            }
        }
        after.columns().forEach((key, column) -> {
            if (!before.columns().containsKey(key)) {
                findings.add(Finding.compatible(
                        Change.COLUMN_ADDED, after, List.of(key), "The column " + column.name() + " was added."));
            }
        });
    }

    private String storedName(PublishedModel.Column column) {
        return dialect.identifierKey(column.name(), column.quoted());
    }

    private void compareTypes(List<String> key, PublishedModel.Column old, PublishedModel.Column column) {
        String from = old.type();
        String to = column.type();
        if (from == null || to == null || from.equals(to)) {
            return;
        }
        // Names the model and its file where the new type is unreadable.
        after.typeOf(column, dialect);
        TypeChange change = TypeChange.between(from, to, dialect);
        String move = " from " + from + " to " + to + ".";
        String subject = "The column " + column.name();
        switch (change) {
            case NONE -> {}
            case WIDER -> findings.add(Finding.compatible(Change.COLUMN_WIDENED, after, key, subject + " grew" + move));
            case NARROWER, OTHER ->
                findings.add(Finding.breaking(
                        Change.COLUMN_RETYPED,
                        after,
                        key,
                        subject + (change == TypeChange.NARROWER ? " was narrowed" : " was retyped") + move,
                        "Cast it to " + from + OR_NEW_VERSION));
        }
    }

    private void compareConstraints() {
        List<Constraint> promised = before.keepsConstraints() ? before.constraints() : List.of();
        List<Constraint> kept = after.keepsConstraints() ? after.constraints() : List.of();
        List<Constraint> added = new ArrayList<>(unmet(kept, promised));
        for (Constraint lost : unmet(promised, kept)) {
            // The loss of a column says it all.
            if (!after.columns().keySet().containsAll(lost.columns())
                    && lost.columns().size() == 1) {
                continue;
            }
            Constraint edited =
                    added.stream().filter(lost::resembles).findFirst().orElse(null);
            added.remove(edited);
            String subject = "The constraint " + lost;
            if (edited != null) {
                lose(Change.CONSTRAINT_CHANGED, lost, subject + " became " + edited + ".", "Restore the constraint");
            } else if (after.keepsConstraints()) {
                lose(Change.CONSTRAINT_REMOVED, lost, subject + " was removed.", "Restore the constraint");
            } else {
                String message =
                        subject + " is lost, because the model is now materialized as " + after.materialized() + ".";
                lose(Change.CONSTRAINT_REMOVED, lost, message, "Materialize it as " + before.materialized());
            }
        }
        for (Constraint constraint : added) {
            findings.add(Finding.compatible(
                    Change.CONSTRAINT_ADDED,
                    after,
                    constraint.columns(),
                    "The constraint " + constraint + " was added."));
        }
    }

    private void lose(Change change, Constraint lost, String message, String fix) {
        findings.add(Finding.breaking(change, after, lost.columns(), message, fix + OR_NEW_VERSION));
    }

    private static List<Constraint> unmet(List<Constraint> wanted, List<Constraint> held) {
        return wanted.stream()
                .filter(constraint -> held.stream().noneMatch(other -> other.implies(constraint)))
                .toList();
    }
}
