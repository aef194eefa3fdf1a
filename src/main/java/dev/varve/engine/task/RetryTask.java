package dev.varve.engine.task;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.engine.artifact.PreviousRun;
import dev.varve.engine.artifact.RunJournal;
import dev.varve.engine.artifact.RunResultsArtifact;
import dev.varve.engine.artifact.TargetLock;
import dev.varve.engine.context.LoadedProject;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.Flags;
import dev.varve.engine.invocation.GlobalFlags;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.invocation.NodeFlags;
import dev.varve.format.Json;
import dev.varve.project.artifact.PreviousState;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Runs the last command again, with its flags, for the nodes that it did not finish. */
public final class RetryTask implements Task {
    /** Where this machine keeps things, and how this run reports, is not for the earlier run to say. */
    private static final Set<String> NOT_INHERITED = Set.of(
            "project_dir",
            "profiles_dir",
            "target_path",
            "log_path",
            "warn_error",
            "invocation_command",
            "show",
            "quiet",
            "debug",
            "write_json");

    /** These are inherited unless they are given again. */
    private static final List<Flag> REPLACEABLE = List.of(GlobalFlags.VARS, NodeFlags.THREADS, GlobalFlags.DEFER_STATE);

    @Override
    public boolean run(Invocation invocation) {
        Flags flags = invocation.flags();
        Path folder = flags.stateDirectory()
                .orElseGet(() -> LoadedProject.of(invocation).targetDirectory());
        TargetLock.requireFree(folder);
        PreviousRun previous = RunJournal.unfinishedIn(folder).orElseGet(() -> finishedIn(folder));
        return task(previous.command()).run(invocation.withFlags(flags.with(inherited(previous, flags))), previous);
    }

    private static PreviousRun finishedIn(Path folder) {
        if (!Files.exists(folder.resolve(RunResultsArtifact.FILE))) {
            throw Diagnostic.of(
                            TaskErrorCode.NOTHING_TO_RETRY,
                            "There is no run to retry: " + folder + " has no run_results.json")
                    .withHint("Name the folder that has it with --state.")
                    .toException();
        }
        return new PreviousRun(new PreviousState(folder).runResults());
    }

    private static Map<String, Object> inherited(PreviousRun previous, Flags current) {
        Map<String, Object> inherited = new LinkedHashMap<>(previous.arguments());
        inherited.keySet().removeAll(NOT_INHERITED);
        Map<String, Object> given = current.arguments();
        for (Flag flag : REPLACEABLE) {
            if (!Objects.equals(given.get(flag.key()), flag.defaultValue())) {
                inherited.remove(flag.key());
            }
        }
        // dbt records a sample as the window that it came to.
        inherited.computeIfPresent(
                NodeFlags.SAMPLE.key(), (key, sample) -> sample instanceof Map ? Json.text(sample) : sample);
        return inherited;
    }

    private static RetriableTask task(String command) {
        return switch (command) {
            case "build", "run", "seed", "snapshot", "test", "clone" ->
                new BuildTask(BuildTask.Kind.valueOf(command.toUpperCase(Locale.ROOT)));
            case "compile", "generate" -> new CompileTask();
            case "run-operation" -> new RunOperationTask();
            default ->
                throw Diagnostic.of(
                                TaskErrorCode.NOTHING_TO_RETRY,
                                "The last command was '" + command + "', which cannot be retried")
                        .withHint("Run that command again.")
                        .toException();
        };
    }
}
