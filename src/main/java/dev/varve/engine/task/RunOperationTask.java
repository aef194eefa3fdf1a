package dev.varve.engine.task;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.Suggestions;
import dev.varve.diagnostic.VarveException;
import dev.varve.engine.artifact.PreviousRun;
import dev.varve.engine.context.NodeContext;
import dev.varve.engine.context.Templates;
import dev.varve.engine.database.NodeSession;
import dev.varve.engine.event.Message;
import dev.varve.engine.invocation.Failures;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.materialize.NodeOutcome;
import dev.varve.engine.materialize.NodeStatus;
import dev.varve.engine.run.RunOutcome;
import dev.varve.engine.run.Workspace;
import dev.varve.format.Plain;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.Values;
import dev.varve.project.manifest.Macro;
import dev.varve.project.manifest.MacroIndex;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Calls one macro. */
public final class RunOperationTask implements RetriableTask {
    public static final Flag MACRO = Flag.of(Flag.Kind.ARGUMENT, "macro", "The macro's name, or package.name.");
    public static final Flag ARGUMENTS =
            Flag.of(Flag.Kind.MAPPING, "args", "Its arguments by name, such as '{days: 7}'.");

    @Override
    public boolean run(Invocation invocation, @Nullable PreviousRun previous) {
        if (previous != null && previous.unfinished(false).isEmpty()) {
            invocation.events().warn("NothingToDo", "Nothing to do: the last operation succeeded.");
            return true;
        }
        try (Workspace workspace = Workspace.open(invocation)) {
            Macro macro = find(workspace.manifest().macros(), invocation.flags().requiredText(MACRO));
            Templates templates = workspace.templates(List.of());
            workspace.database().open();
            Instant start = Instant.now();
            RunOutcome outcome = RunOutcome.ofOne(macro, call(workspace, templates, macro), start, null);
            workspace.finish(outcome, templates);
            return outcome.conclude(invocation);
        }
    }

    private static NodeOutcome call(Workspace workspace, Templates templates, Macro macro) {
        Invocation invocation = workspace.invocation();
        Map<String, Object> arguments =
                Plain.map(Values.mutableCopy(invocation.flags().mapping(ARGUMENTS)));
        try (NodeSession session = workspace.database().session("macro_" + macro.name())) {
            session.clearTransaction();
            NodeContext context = templates.forOperation(macro, session);
            invocation.cancellation().interrupting(() -> context.call(macro, new Arguments(List.of(), arguments)));
            return new NodeOutcome(NodeStatus.SUCCESS, null, Map.of(), 0L, null);
        } catch (VarveException e) {
            String reason = Failures.describe(e, invocation).render();
            invocation
                    .events()
                    .emit(new Message(
                            Message.Kind.OPERATION_ERROR, "The operation " + macro.name() + " failed: " + reason));
            return new NodeOutcome(NodeStatus.ERROR, reason, Map.of(), 1L, null);
        }
    }

    /** A bare name means the root project's macro, else a package's, else a built-in one. */
    private static Macro find(MacroIndex macros, String name) {
        int dot = name.indexOf('.');
        List<String> packages =
                new ArrayList<>(dot < 0 ? List.of(macros.rootPackage()) : List.of(name.substring(0, dot)));
        if (dot < 0) {
            macros.packages().stream()
                    .filter(other -> !macros.builtInPackages().contains(other))
                    .forEach(packages::add);
            packages.addAll(macros.builtInPackages());
        }
        for (String packageName : packages) {
            Macro macro = macros.find(packageName, name.substring(dot + 1));
            if (macro != null) {
                return macro;
            }
        }
        List<String> known = macros.all().stream()
                .map(macro -> dot < 0 ? macro.name() : macro.packageName() + "." + macro.name())
                .toList();
        throw Diagnostic.of(TaskErrorCode.UNKNOWN_MACRO, "There is no macro '" + name + "'")
                .withHint(Suggestions.hint(name, known, "If it is a package's, run 'varve deps' first."))
                .toException();
    }
}
