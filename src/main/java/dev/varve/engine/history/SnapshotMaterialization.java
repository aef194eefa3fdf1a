package dev.varve.engine.history;

import dev.varve.diagnostic.VarveException;
import dev.varve.engine.context.relation.RelationObject;
import dev.varve.engine.contract.Contracts;
import dev.varve.engine.materialize.Build;
import dev.varve.engine.materialize.Grants;
import dev.varve.engine.materialize.Hooks;
import dev.varve.engine.materialize.Indexes;
import dev.varve.engine.materialize.Materialization;
import dev.varve.engine.materialize.NodeOutcome;
import dev.varve.engine.materialize.PersistDocs;
import dev.varve.history.Inspection;
import dev.varve.history.Run;
import dev.varve.history.RunOptions;
import dev.varve.history.Writer;
import dev.varve.jinja.Values;
import dev.varve.warehouse.Ability;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.RelationKind;
import dev.varve.warehouse.WarehouseErrorCode;
import java.util.List;

/** Runs a snapshot in one transaction, which holds its hooks, grants, comments and indexes too. Spark has none. */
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
        if (existed || !canRollBack(build)) {
            job.runHeader();
        }
        Run run = job.history(contractOf(build)).plan(build.sql(), options, select -> create(job, table, select));

        job.warn(run.warnings());
        build.context().writeRun(run.apply());
        // Another run may have made the table since the catalog was read.
        build.session().relations().noteCreated(table.relation());
        build.context().storeResult("main", SnapshotJob.response("", run.counts()), null);
        if (canRollBack(build)) {
            Contracts.verifyStored(build, table.name());
        }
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

    private static boolean canRollBack(Build build) {
        return build.session().dialect().supports(Ability.TRANSACTIONS);
    }

    private static Inspection contractOf(Build build) {
        return new Inspection() {
            @Override
            public void columns(List<Column> columns) {
                Contracts.verifyColumns(build, columns);
            }

            @Override
            public void rows(String rows) {
                Contracts.verifyRows(build, rows);
            }
        };
    }

    /** The macro runs the {@code sql_header} too. */
    private static void create(SnapshotJob job, RelationObject table, String select) {
        Build build = job.build();
        String statement = Values.str(build.context().callMacro("create_table_as", false, table, select));
        if (canRollBack(build)) {
            build.session().execute(statement, true);
            return;
        }
        // No lock keeps another run from making the table meanwhile, and its history must not be replaced.
        try {
            build.session()
                    .execute(statement.replaceFirst("(?i)create\\s+or\\s+replace\\s+table", "create table"), true);
        } catch (VarveException failure) {
            throw failure.code() == WarehouseErrorCode.DATABASE_ERROR
                            && job.writer().tableExists()
                    ? job.writer().conflict().toException(failure)
                    : failure;
        }
    }
}
