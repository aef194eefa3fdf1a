package dev.varve.engine.materialize;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.diagnostic.VarveException;
import dev.varve.engine.context.LoadedProject;
import dev.varve.engine.context.Templates;
import dev.varve.engine.context.relation.RelationObject;
import dev.varve.engine.contract.ForeignKeys;
import dev.varve.engine.contract.ModelContract;
import dev.varve.engine.database.Database;
import dev.varve.engine.database.NodeSession;
import dev.varve.engine.invocation.Invocation;
import dev.varve.project.manifest.DataTest;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Seed;
import dev.varve.project.manifest.Snapshot;
import dev.varve.project.manifest.UserFunction;
import dev.varve.warehouse.Ability;
import dev.varve.warehouse.WarehouseErrorCode;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Compiles and materializes the models, seeds, snapshots, functions and data tests of one invocation. Any thread may use it. */
public final class NodeRunner {
    private final Invocation invocation;
    private final LoadedProject project;
    private final Templates templates;
    private final Database database;
    private final Retry retry;
    private final Materializations materializations;
    private final SnapshotGuard guard;
    private final ForeignKeys keys;

    /**
     * Prepares to run nodes.
     *
     * @param others the built-in materializations that other parts of the engine provide: {@code seed} and {@code snapshot}
     * @param retry what is left of the run that this one repeats, if it repeats one
     */
    public NodeRunner(
            Invocation invocation,
            LoadedProject project,
            Templates templates,
            Database database,
            Map<String, Materialization> others,
            @Nullable Retry retry) {
        this.invocation = invocation;
        this.project = project;
        this.templates = templates;
        this.database = database;
        this.retry = retry == null ? new Retry(Map.of(), invocation.startedAt()) : retry;
        this.keys = new ForeignKeys(project.manifest());
        this.materializations = new Materializations(project, invocation.events(), others, keys);
        this.guard = new SnapshotGuard(project.manifest());
    }

    /** Runs a node on a session of its own. An ephemeral model is only compiled. */
    public NodeOutcome run(Node node, NodeObserver observer) {
        NodeOutcome outcome = compileAndMaterialize(node, observer);
        if (outcome.status() == NodeStatus.SUCCESS) {
            VersionPointer.of(node)
                    .ifPresent(pointer -> inSession(pointer, build -> {
                        build.context().set("sql", "select * from " + node.relationName());
                        build.context().set("compiled_code", build.sql());
                        return VersionPointer.repoint(build).orElseGet(() -> materialize(build));
                    }));
        }
        return outcome;
    }

    private NodeOutcome compileAndMaterialize(Node node, NodeObserver observer) {
        return inSession(node, build -> {
            if (node.code().isPython()) {
                throw Diagnostic.of(
                                StandardErrorCode.NOT_SUPPORTED,
                                node.name() + " is a Python " + node.type().label() + ", which Varve cannot run.")
                        .withHint("Build it with dbt, and leave it out here with --exclude " + node.name() + ".")
                        .toException();
            }
            if (node instanceof Model model && Microbatch.appliesTo(model, project)) {
                return new Microbatch(build, templates, retry, observer).run(this::materialize);
            }
            observer.compiled(node instanceof Seed ? null : build.context().compileAndWrite());
            return node.isEphemeral() ? NodeOutcome.of(NodeStatus.SUCCESS, null) : materialize(build);
        });
    }

    /** Makes a model, seed or snapshot stand for the relation that it has in the deferred state. */
    public NodeOutcome cloneFromState(Node node) {
        return inSession(node, build -> {
            if (build.context().get("defer_relation") instanceof RelationObject origin) {
                build.context().set("sql", "select * from " + origin);
                build.context().set("compiled_code", build.sql());
            }
            if (Clone.writes(build)) {
                guard.check(build);
            }
            return materializations.find("clone").run(build);
        });
    }

    private NodeOutcome inSession(Node node, Function<Build, NodeOutcome> work) {
        try (NodeSession session = database.session(node.uniqueId())) {
            return work.apply(new Build(node, templates.forNode(node, session), session, invocation));
        } catch (VarveException failure) {
            throw failure.diagnostic().orAt(node.position()).toException(failure);
        }
    }

    private NodeOutcome materialize(Build build) {
        Node node = build.node();
        Materialization materialization = materializations.of(node);
        boolean replaces = node instanceof DataTest
                ? TestQuery.storesFailures(build)
                : !(node instanceof Snapshot || node instanceof UserFunction);
        if (replaces) {
            guard.check(build);
        }
        ModelContract.attach(build);
        boolean irreversible = !build.session().dialect().supports(Ability.TRANSACTIONS);
        if (irreversible && !(node instanceof DataTest)) {
            build.context().callMacro("_check_settings", build.overrides("apply_grants"));
        }
        boolean mayStage = replaces && irreversible;
        try {
            NodeOutcome outcome = keys.inTurn(build, () -> materialization.run(build));
            if (mayStage) {
                new Staging(build).discard();
            }
            return outcome;
        } catch (VarveException failure) {
            if (mayStage) {
                new Staging(build).discardAfter(failure);
            }
            throw explain(build, failure);
        }
    }

    /** The database's words are about a statement that the user did not write, so the usual causes are named. */
    private static VarveException explain(Build build, VarveException failure) {
        if (failure.code() == WarehouseErrorCode.DATABASE_ERROR
                && failure.diagnostic().message().contains("\";\"")
                && build.sql().strip().endsWith(";")) {
            return failure.diagnostic()
                    .withHint("Remove the semicolon at the end, since the query goes inside another statement.")
                    .toException(failure);
        }
        return ModelContract.of(build)
                .map(contract -> contract.explain(failure))
                .orElse(failure);
    }
}
