package dev.varve.engine.run;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.engine.artifact.NodeResult;
import dev.varve.engine.artifact.RunResultsArtifact;
import dev.varve.engine.context.LoadedProject;
import dev.varve.engine.context.Templates;
import dev.varve.engine.database.Database;
import dev.varve.engine.event.RunEvents;
import dev.varve.engine.event.Threads;
import dev.varve.engine.invocation.Failures;
import dev.varve.engine.invocation.Flags;
import dev.varve.engine.invocation.GlobalFlags;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.invocation.InvocationErrorCode;
import dev.varve.engine.invocation.NodeFlags;
import dev.varve.engine.invocation.Version;
import dev.varve.engine.select.ProjectSelection;
import dev.varve.project.manifest.Manifest;
import dev.varve.warehouse.Warehouse;
import dev.varve.warehouse.WarehouseProvider;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** A parsed project with its graph and its database, which is opened when it is first used. */
public record Workspace(Invocation invocation, LoadedProject project, ProjectSelection selection, Database database)
        implements AutoCloseable {

    /** For a command that will connect: the driver loads meanwhile, and no database is touched until the project is known to be sound. */
    public static Workspace open(Invocation invocation) {
        LoadedProject project = LoadedProject.of(invocation);
        WarehouseProvider provider = project.provider();
        Threads.start("Driver", provider::warmUp);
        return load(invocation, project);
    }

    /** For a command that seldom or never connects. */
    public static Workspace offline(Invocation invocation) {
        return load(invocation, LoadedProject.of(invocation));
    }

    private static Workspace load(Invocation invocation, LoadedProject project) {
        Manifest manifest = project.manifest();
        ProjectSelection selection = ProjectSelection.of(invocation, project);
        invocation.cancellation().check();
        invocation
                .events()
                .emit(new RunEvents.AdapterRegistered(project.profile().type(), Version.varve()));
        invocation.events().emit(new RunEvents.FoundStats(Counts.found(manifest)));
        return new Workspace(invocation, project, selection, databaseOf(invocation, project));
    }

    /** The project's database, with its statements logged, and cancelled when the invocation is. */
    public static Database databaseOf(Invocation invocation, LoadedProject project) {
        // Describing the target also makes its passwords known as secrets.
        project.settings();
        WarehouseProvider provider = project.provider();
        Map<String, Object> settings = project.profile().settings();
        Database database = new Database(
                provider,
                settings,
                invocation.flags().isOn(NodeFlags.INTROSPECT)
                        ? () -> provider.open(settings, invocation.workingDirectory())
                        : Workspace::refuseToOpen,
                name -> new StatementLog(invocation.events(), name));
        invocation.cancellation().onRequest(database::cancelAll);
        return database;
    }

    public Manifest manifest() {
        return project.manifest();
    }

    /** Templates that know what is selected and, under {@code --defer} or for a clone, what to defer to. */
    public Templates templates(Collection<String> selected) {
        Flags flags = invocation.flags();
        boolean defers = flags.isOn(GlobalFlags.DEFER) || flags.which().equals("clone");
        return new Templates(project, invocation, selected, defers ? selection.deferState() : null);
    }

    int threads() {
        return invocation.flags().isOn(GlobalFlags.SINGLE_THREADED)
                ? 1
                : Math.max(1, project.profile().threads());
    }

    /** Writes run_results.json and the manifest while the database closes, which may take as long. */
    public void finish(RunOutcome run, Templates templates) {
        FutureTask<@Nullable Void> closing = new FutureTask<>(database::close, null);
        Threads.start("Closing", closing);
        invocation
                .events()
                .emit(new RunEvents.EndRunResult(
                        () -> run.results().stream().map(NodeResult::forLog).toList(), run.seconds(), run.succeeded()));
        RunResultsArtifact.write(invocation, project.targetDirectory(), run.results(), run.seconds());
        selection.writeManifest(templates.compilations());
        try {
            closing.get();
        } catch (ExecutionException e) {
            Throwable cause = Objects.requireNonNull(e.getCause());
            throw Failures.describe(cause).toException(cause);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        database.close();
    }

    private static Warehouse refuseToOpen() {
        throw Diagnostic.of(
                        InvocationErrorCode.CONFLICTING_FLAGS,
                        "This needs the warehouse, which --no-introspect rules out")
                .withHint("Leave the flag out, or select other nodes.")
                .toException();
    }
}
