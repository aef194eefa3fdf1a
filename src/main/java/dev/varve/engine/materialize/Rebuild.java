package dev.varve.engine.materialize;

import dev.varve.engine.contract.ModelContract;
import dev.varve.warehouse.RelationKind;
import java.util.function.Function;

/** The materializations that make their relation anew on every run. */
record Rebuild(Replacer replacer, RelationKind kind, Function<Build, String> query) implements Materialization {

    static Rebuild of(Replacer replacer, RelationKind kind) {
        return new Rebuild(replacer, kind, Build::sql);
    }

    /** Writes the model's rows to a file, and makes a view that reads it. */
    static Rebuild external(Replacer replacer) {
        return new Rebuild(
                replacer,
                RelationKind.VIEW,
                build -> build.text(
                        "_export_rows",
                        build.sql(),
                        build.invocation().workingDirectory().toString()));
    }

    @Override
    public NodeOutcome run(Build build) {
        Hooks.before(build);
        Replacer.Replacement replacement = replacer.replace(build, kind, query.apply(build));
        if (kind == RelationKind.TABLE) {
            ModelContract.of(build)
                    .ifPresent(
                            contract -> contract.checkOwnKeys(build.target(kind).name()));
        }
        // As in dbt, a table's post-hooks come before its grants and comments, and those of the other kinds after.
        if (kind == RelationKind.TABLE && !build.node().config().materialized().equals("incremental")) {
            Hooks.afterInTransaction(build);
            publish(build);
        } else {
            publish(build);
            Hooks.afterInTransaction(build);
        }
        NodeOutcome outcome = build.outcome();
        replacement.commit();
        Hooks.afterCommit(build);
        return outcome;
    }

    private void publish(Build build) {
        Grants.apply(build, build.target(kind), false);
        PersistDocs.apply(build, build.target(kind));
    }
}
