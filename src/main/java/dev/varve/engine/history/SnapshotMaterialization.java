package dev.varve.engine.history;

import dev.varve.engine.context.relation.RelationObject;
import dev.varve.engine.contract.Contracts;
import dev.varve.engine.materialize.Build;
import dev.varve.engine.materialize.Grants;
import dev.varve.engine.materialize.Hooks;
import dev.varve.engine.materialize.Indexes;
import dev.varve.engine.materialize.Materialization;
import dev.varve.engine.materialize.NodeOutcome;
import dev.varve.engine.materialize.PersistDocs;
import dev.varve.history.Run;
import dev.varve.history.RunOptions;
import dev.varve.history.Writer;
import dev.varve.jinja.Values;
import dev.varve.warehouse.RelationKind;

/** Runs a snapshot in one transaction, which holds its hooks, grants, comments and indexes too. */
public final class SnapshotMaterialization implements Materialization {
    @Override
    public NodeOutcome run(Build build) {
        SnapshotJob job = new SnapshotJob(build);
        job.refuseOverrides();
        job.warnIfMisplaced();
        return job.naming(() -> run(job));
    }

    private static NodeOutcome run(SnapshotJob job) {
        Build build = job.build();
        Writer writer = job.writer();
        Hooks.beforeTransaction(build);
        writer.prepare();
        writer.begin();
        Hooks.beforeInTransaction(build);
        if (!build.node().config().preHooks().isEmpty()) {
            // A hook may have committed, which lets the lock go.
            writer.begin();
        }
        RelationObject table = build.target(RelationKind.TABLE);
        boolean existed = writer.tableExists();
        RunOptions options = job.options();
        if (existed) {
            job.runHeader();
        }
        Run run = job.history().plan(build.sql(), options, select -> create(build, table, select));
        // Another run may have made the table since the catalog was read.
        build.session().relations().noteCreated(table.relation());
        job.warn(run.warnings());
        build.context().writeRun(run.apply());
        build.context().storeResult("main", SnapshotJob.response("", run.counts()), null);
        Contracts.verifyStored(build, table.name());
        Grants.apply(build, table, existed);
        PersistDocs.apply(build, table);
        if (!existed) {
            Indexes.create(build, table);
        }
        Hooks.afterInTransaction(build);
        build.session().commit();
        Hooks.afterCommit(build);
        return SnapshotJob.outcome("", run.counts());
    }

    /** The macro runs the {@code sql_header} too. */
    private static void create(Build build, RelationObject table, String select) {
        build.session().execute(Values.str(build.context().callMacro("create_table_as", false, table, select)), true);
    }
}
