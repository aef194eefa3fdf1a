package dev.varve.engine.release;

import dev.varve.contract.release.DiffReport;
import dev.varve.contract.release.Finding;
import dev.varve.contract.release.Readers;
import dev.varve.contract.release.ReleaseDiff;
import dev.varve.contract.release.ReleaseErrorCode;
import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.diagnostic.VarveException;
import dev.varve.engine.context.LoadedProject;
import dev.varve.engine.event.Terminal;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.Flags;
import dev.varve.engine.invocation.GlobalFlags;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.task.Task;
import dev.varve.format.Folders;
import dev.varve.project.artifact.PreviousState;
import dev.varve.project.config.ProjectPaths;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** {@code contract diff}: reports how the project's promises differ from those of a commit or a stored manifest. */
public final class DiffTask implements Task {
    public static final Flag AGAINST =
            Flag.of(Flag.Kind.TEXT, "against", "The branch, tag or commit to compare with. Or give --state.");
    public static final Flag OUTPUT = Flag.of(Flag.Kind.TEXT, "output", "The form of the report.")
            .oneOf("text", "json", "markdown")
            .orElse("text");

    @Override
    public boolean run(Invocation invocation) {
        String ref = invocation.flags().text(AGAINST);
        Optional<Path> state = invocation.flags().stateDirectory();
        if (ref == null && state.isEmpty()) {
            throw Diagnostic.of(ReleaseErrorCode.NO_EARLIER_RELEASE, "'contract diff' needs something to compare with.")
                    .withHint(
                            "Give --against GIT_REF, such as --against main, or --state DIR with an earlier manifest.json.")
                    .toException();
        }
        // The working tree stays untouched, so not even the parse cache is written.
        LoadedProject project = LoadedProject.load(
                invocation.withFlags(invocation.flags().with(Map.of(GlobalFlags.PARTIAL_PARSE.key(), false))));
        ProjectRelease after = ProjectRelease.of(project.manifest());
        ProjectRelease before = ref == null
                ? ProjectRelease.of(new PreviousState(state.orElseThrow()))
                : atCommit(invocation, project, ref);

        List<Finding> findings = new ReleaseDiff(
                        before.release(), after.release(), project.provider().dialect(), invocation.startedAt())
                .allChanges();
        List<Map<String, Object>> resources = new ArrayList<>(after.resources());
        resources.addAll(before.resources());
        resources.addAll(ProjectRelease.resourcesOfOthers(project.project()));
        String baseline = ref == null ? invocation.flags().requiredText(GlobalFlags.STATE) : ref;
        DiffReport report = new DiffReport(baseline, findings, new Readers(resources));
        invocation
                .events()
                .print(
                        switch (invocation.flags().requiredText(OUTPUT)) {
                            case "json" -> report.json();
                            case "markdown" -> report.markdown();
                            default -> report.text();
                        });
        return findings.stream().noneMatch(Finding::isBreaking);
    }

    private static ProjectRelease atCommit(Invocation invocation, LoadedProject project, String ref) {
        try {
            Path scratch = Files.createTempDirectory("varve-diff").toRealPath();
            try {
                return parse(invocation, project, new GitRevision(invocation, ref, scratch), ref);
            } finally {
                Folders.delete(scratch);
            }
        } catch (IOException e) {
            throw Diagnostic.of(StandardErrorCode.FILE_ACCESS, "Cannot use a temporary folder: " + e.getMessage())
                    .toException(e);
        }
    }

    private static ProjectRelease parse(Invocation invocation, LoadedProject present, GitRevision revision, String ref)
            throws IOException {
        Path root = revision.checkOut(invocation.flags().projectDirectory());
        try {
            LoadedProject earlier = LoadedProject.of(silentIn(root, invocation));
            ProjectPaths paths = earlier.settings().paths();
            revision.addPackages(
                    present.settings().root().resolve(present.settings().paths().packagesInstall()),
                    root.resolve(paths.packagesInstall()).normalize());
            paths.properties()
                    .forEach(folder -> revision.addFolder(root.resolve(folder).normalize()));
            for (Path manifest : earlier.project().otherProjects().values()) {
                revision.addPresentFile(manifest);
            }
            return ProjectRelease.of(earlier.manifest());
        } catch (VarveException e) {
            throw e.diagnostic()
                    .withMessage("The project as it was at '" + ref + "' does not parse: "
                            + e.diagnostic().message())
                    .withHint("Name another commit, or compare with the manifest of that release: --state DIR.")
                    .toException(e);
        }
    }

    /** The earlier project's warnings are about files that the user no longer has. */
    private static Invocation silentIn(Path earlier, Invocation invocation) {
        Flags flags = invocation
                .flags()
                .with(Map.of(
                        GlobalFlags.PROJECT_DIR.key(),
                        earlier.toString(),
                        GlobalFlags.LOG_LEVEL.key(),
                        "none",
                        GlobalFlags.LOG_LEVEL_FILE.key(),
                        "none",
                        GlobalFlags.PARTIAL_PARSE.key(),
                        false,
                        GlobalFlags.WARN_ERROR.key(),
                        false,
                        GlobalFlags.WARN_ERROR_OPTIONS.key(),
                        Map.of()));
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
        return Invocation.start(
                flags,
                invocation.workingDirectory(),
                invocation.environment(),
                new Terminal(nowhere, nowhere),
                invocation.cancellation());
    }
}
