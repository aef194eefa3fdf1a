package dev.varve.engine.release;

import dev.varve.contract.release.DiffReport;
import dev.varve.contract.release.Finding;
import dev.varve.contract.release.PublishedModel;
import dev.varve.contract.release.ReleaseDiff;
import dev.varve.contract.release.ReleaseErrorCode;
import dev.varve.diagnostic.Diagnostic;
import dev.varve.engine.context.LoadedProject;
import dev.varve.engine.invocation.Invocation;
import dev.varve.project.artifact.PreviousState;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The check that {@code state:modified} makes: a broken contract stops a versioned model and warns of any other. */
public final class BreakingChanges {
    private BreakingChanges() {}

    public static void check(Invocation invocation, LoadedProject project, PreviousState state) {
        ReleaseDiff diff = new ReleaseDiff(
                ProjectRelease.of(state).release(),
                ProjectRelease.of(project.manifest()).release(),
                project.provider().dialect(),
                invocation.startedAt());
        Map<Boolean, List<Finding>> byVersioned = diff.contractChanges().stream()
                .filter(Finding::isBreaking)
                .collect(Collectors.partitioningBy(finding -> finding.model().version() != null));

        List<Finding> unversioned = byVersioned.getOrDefault(false, List.of());
        if (!unversioned.isEmpty()) {
            invocation.events().warn("UnversionedBreakingChange", describe("models without versions", unversioned));
        }
        List<Finding> versioned = byVersioned.getOrDefault(true, List.of());
        if (!versioned.isEmpty()) {
            throw describe("versioned models", versioned).toException();
        }
    }

    private static Diagnostic describe(String subject, List<Finding> findings) {
        StringBuilder message = new StringBuilder("These changes break the contracts of " + subject + ":");
        for (Finding finding : findings) {
            PublishedModel model = finding.model();
            message.append("\n  - " + model.label() + " (" + model.position() + "): " + finding.message());
        }
        Finding first = findings.get(0);
        return Diagnostic.of(ReleaseErrorCode.CONTRACT_BREAKING_CHANGE, message.toString())
                .withHint(first.advice() + " If the break is intended, " + DiffReport.acceptance(first) + ".");
    }
}
