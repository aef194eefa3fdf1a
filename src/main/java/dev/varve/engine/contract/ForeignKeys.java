package dev.varve.engine.contract;

import dev.varve.contract.DetachedKeys;
import dev.varve.engine.invocation.Events;
import dev.varve.engine.materialize.Build;
import dev.varve.format.Plain;
import dev.varve.project.manifest.Constraint;
import dev.varve.project.manifest.Manifest;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Node;
import dev.varve.warehouse.Ability;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.Quoting;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.StoredConstraint;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the foreign keys between tables through one run's rebuilds. Any thread may use it. */
public final class ForeignKeys {
    private final Manifest manifest;
    private final Set<String> declaredEnds = new HashSet<>();
    private final Object turn = new Object();
    private @Nullable Set<String> storedEnds;

    public ForeignKeys(Manifest manifest) {
        this.manifest = manifest;
        for (Model model : manifest.all(Model.class)) {
            for (Constraint key : declaredBy(model)) {
                declaredEnds.add(model.uniqueId());
                if (key.targetId() != null) {
                    declaredEnds.add(key.targetId());
                }
            }
        }
    }

    public static List<Constraint> declaredBy(Node node) {
        if (!(node instanceof Model model) || !model.config().contractEnforced()) {
            return List.of();
        }
        return Stream.concat(
                        model.constraints().stream(),
                        model.columns().values().stream().flatMap(column -> column.constraints().stream()))
                .filter(constraint -> constraint.kind() == Constraint.Kind.FOREIGN_KEY)
                .toList();
    }

    /** Whether the node's table is at either end of a key. Where contracts play no part, the catalog is not asked. */
    public boolean involve(Build build) {
        Node node = build.node();
        if (!(node instanceof Model)
                || !build.session().dialect().supports(Ability.CONSTRAINTS)
                || (declaredEnds.isEmpty() && !node.config().contractEnforced())) {
            return false;
        }
        return declaredEnds.contains(node.uniqueId())
                || storedEnds(build)
                        .contains(DetachedKeys.place(
                                build.context().self().name(), build.session().dialect()));
    }

    /** A change to a key alters the tables at both its ends, so such builds would conflict if they ran at once. */
    public <T> T inTurn(Build build, Supplier<T> work) {
        if (!involve(build)) {
            return work.get();
        }
        synchronized (turn) {
            try {
                return work.get();
            } catch (RuntimeException failure) {
                build.session().raw().rollbackAfter(failure);
                throw failure;
            }
        }
    }

    /** Runs the steps that replace the node's relation or its rows, with the keys on it taken off meanwhile. */
    public void keptThrough(Build build, Runnable replace) {
        if (!involve(build)) {
            replace.run();
            return;
        }
        DetachedKeys keys =
                new DetachedKeys(build.session().raw(), build.context().self().name());
        replace.run();
        Events events = build.invocation().events();
        for (StoredConstraint key : keys.restore(child -> mayLoseKey(build, child))) {
            String subject =
                    "The foreign key of " + key.table() + " to " + build.node().name();
            if (builderOf(key.table(), build) == null) {
                events.warn(
                        "ConstraintNotEnforced",
                        subject + " no longer holds and was dropped. This project does not build that table.");
            } else {
                events.info(subject + " is off until this run has built that table again.");
            }
        }
    }

    /** No run could mend a table that the project does not build, such as a removed version or a developer's copy. */
    private boolean mayLoseKey(Build build, RelationName table) {
        Model child = builderOf(table, build);
        return child == null
                || (child.dependsOn().nodes().contains(build.node().uniqueId())
                        && Plain.strings(build.context().get("selected_resources"))
                                .contains(child.uniqueId()));
    }

    private @Nullable Model builderOf(RelationName table, Build build) {
        Dialect dialect = build.session().dialect();
        String place = DetachedKeys.place(table, dialect);
        Quoting quoting = build.context().self().name().quoting();
        for (Model model : manifest.all(Model.class)) {
            RelationName name = new RelationName(model.database(), model.schema(), model.alias(), quoting);
            if (place.equals(DetachedKeys.place(name, dialect))) {
                return model;
            }
        }
        return null;
    }

    private synchronized Set<String> storedEnds(Build build) {
        if (storedEnds == null) {
            Set<String> ends = new HashSet<>();
            Dialect dialect = build.session().dialect();
            for (StoredConstraint key : build.session().raw().constraints().foreignKeys()) {
                ends.add(DetachedKeys.place(key.table(), dialect));
                if (key.parent() != null) {
                    ends.add(DetachedKeys.place(key.parent(), dialect));
                }
            }
            storedEnds = ends;
        }
        return storedEnds;
    }
}
