package dev.varve.contract.release;

import dev.varve.warehouse.Dialect;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds what changed for readers between an earlier release and the present one. */
public final class ReleaseDiff {
    private final Release before;
    private final Release after;
    private final Dialect dialect;
    private final Instant now;
    private final AcceptedBreaks accepted;

    public ReleaseDiff(Release before, Release after, Dialect dialect, Instant now) {
        this.before = before;
        this.after = after;
        this.dialect = dialect;
        this.now = now;
        this.accepted = new AcceptedBreaks(before, after);
    }

    /** Changes to what enforced contracts promised, which is what a comparison with {@code --state} looks at. */
    public List<Finding> contractChanges() {
        List<Finding> findings = new ArrayList<>();
        for (PublishedModel old : before.models()) {
            if (old.enforced()) {
                compareContracts(old, findings);
            }
        }
        return accepted.appliedTo(findings);
    }

    /** The changes to contracts, and those to access, versions and deprecation, which concern any model. */
    public List<Finding> allChanges() {
        List<Finding> findings = new ArrayList<>();
        for (PublishedModel old : before.models()) {
            PublishedModel model = after.find(old.id());
            if (old.enforced()) {
                compareContracts(old, findings);
            } else if (model == null && (old.version() != null || old.access() == PublishedModel.Access.PUBLIC)) {
                addLoss(old, findings);
            }
            if (model != null) {
                compareStanding(old, model, findings);
            }
            PublishedModel latest = after.latestOf(old);
            if (old.isLatest() && latest != null && !latest.id().equals(old.id())) {
                findings.add(move(old, latest));
            }
        }
        for (PublishedModel model : after.models()) {
            if (model.version() != null
                    && before.find(model.id()) == null
                    && !before.versionsOf(model).isEmpty()) {
                findings.add(Finding.compatible(Change.VERSION_ADDED, model, List.of(), "The version was added."));
            }
        }
        return accepted.appliedTo(findings);
    }

    private void compareContracts(PublishedModel old, List<Finding> findings) {
        PublishedModel model = successor(old);
        if (model == null) {
            addLoss(old, findings);
        } else if (model.enforced()) {
            findings.addAll(ShapeDiff.between(old, model, dialect));
        } else {
            findings.add(Finding.breaking(
                    Change.CONTRACT_DROPPED,
                    model,
                    List.of(),
                    "The contract is no longer enforced.",
                    "Set contract.enforced to true again."));
        }
    }

    /** A model that takes on versions lives on in the latest, to which the refs of its readers now lead. */
    private @Nullable PublishedModel successor(PublishedModel old) {
        PublishedModel same = after.find(old.id());
        return same == null && old.version() == null ? after.latestOf(old) : same;
    }

    private void addLoss(PublishedModel old, List<Finding> findings) {
        if (successor(old) != null) {
            return;
        }
        boolean disabled = after.isDisabled(old.id());
        Change change = disabled ? Change.MODEL_DISABLED : Change.MODEL_REMOVED;
        String loss = (old.version() == null ? "The model" : "The version")
                + (disabled ? " was disabled" : " was deleted or renamed");
        OffsetDateTime date = old.deprecationDate();
        if (date == null) {
            String fix = "Keep it, give it a deprecation_date, and remove it once that has passed.";
            findings.add(Finding.breaking(change, old, List.of(), loss + ", and had no deprecation date.", fix));
        } else if (old.isPastDeprecation(now)) {
            findings.add(Finding.compatible(
                    change, old, List.of(), loss + " after its deprecation date, " + date.toLocalDate() + "."));
        } else {
            String message = loss + " before its deprecation date, " + date.toLocalDate() + ".";
            findings.add(Finding.breaking(change, old, List.of(), message, "Keep it until that date has passed."));
        }
    }

    private static void compareStanding(PublishedModel old, PublishedModel model, List<Finding> findings) {
        if (model.access().compareTo(old.access()) < 0) {
            String was = old.access().key();
            findings.add(Finding.breaking(
                    Change.ACCESS_NARROWED,
                    model,
                    List.of(),
                    "Access was narrowed from " + was + " to " + model.access().key() + ".",
                    "Keep it " + was + " until its readers have moved."));
        }
        if (model.enforced() && !old.enforced()) {
            findings.add(Finding.compatible(Change.CONTRACT_ADDED, model, List.of(), "The contract is now enforced."));
        }
        OffsetDateTime date = model.deprecationDate();
        OffsetDateTime earlier = old.deprecationDate();
        if (!Objects.equals(date == null ? null : date.toInstant(), earlier == null ? null : earlier.toInstant())) {
            String message = date == null
                    ? "It is no longer deprecated."
                    : "Its deprecation date is now " + date.toLocalDate() + ".";
            findings.add(Finding.compatible(Change.DEPRECATION_CHANGED, model, List.of(), message));
        }
    }

    /** Unpinned refs follow the latest version, so a move breaks them exactly when the two versions' shapes clash. */
    private Finding move(PublishedModel old, PublishedModel latest) {
        String message = "latest_version moved from " + Objects.toString(old.version(), "none") + " to "
                + Objects.toString(latest.version(), "none") + ", and every unpinned ref moves with it.";
        List<String> clashes = new ArrayList<>();
        if (old.version() != null) {
            for (Finding finding : ShapeDiff.between(old, latest, dialect)) {
                if (finding.isBreaking()) {
                    clashes.add(finding.message());
                }
            }
        }
        if (clashes.isEmpty()) {
            return Finding.compatible(Change.LATEST_VERSION_MOVED, old, List.of(), message);
        }
        return Finding.breaking(
                Change.LATEST_VERSION_MOVED,
                old,
                List.of(),
                message + " " + String.join(" ", clashes),
                "Set latest_version: " + old.version()
                        + " until the unpinned readers are ready or pinned, then accept the move.");
    }
}
