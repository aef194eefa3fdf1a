package dev.varve.engine.history.command;

import dev.varve.engine.context.relation.RelationObject;
import dev.varve.engine.history.SnapshotJob;
import dev.varve.engine.invocation.Events;
import dev.varve.engine.invocation.Flags;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.materialize.Build;
import dev.varve.engine.materialize.Grants;
import dev.varve.history.Leftover;
import dev.varve.history.Maintenance;
import dev.varve.history.Plan;
import dev.varve.history.Writer;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.RelationKind;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** The tasks of the {@code history} commands that write. Each prints its plan, and applies it only if told to. */
public final class WriteTasks {
    private WriteTasks() {}

    public static boolean repair(Invocation invocation) {
        return Snapshots.withNamed(invocation, (snapshots, job) -> carryOut(job, Maintenance::repair));
    }

    public static boolean migrate(Invocation invocation) {
        return Snapshots.withNamed(invocation, (snapshots, job) -> carryOut(job, Maintenance::migrate));
    }

    public static boolean undo(Invocation invocation) {
        return Snapshots.withNamed(invocation, (snapshots, job) -> carryOut(job, Maintenance::undo));
    }

    public static boolean backfill(Invocation invocation) {
        String from = HistoryFlags.required(invocation.flags(), HistoryFlags.EXTRACTS);
        String column = HistoryFlags.required(invocation.flags(), HistoryFlags.AS_OF_COLUMN);
        return Snapshots.withNamed(
                invocation,
                (snapshots, job) -> carryOut(
                        job, table -> table.backfill(Extracts.find(snapshots, job, from), column, job.options())));
    }

    public static boolean archive(Invocation invocation) {
        String before = HistoryFlags.required(invocation.flags(), HistoryFlags.BEFORE);
        return Snapshots.withNamed(
                invocation,
                (snapshots, job) -> carryOut(job, table -> table.archive(before), WriteTasks::shareArchive));
    }

    /** Whoever may read the table has to read its archive too. */
    private static void shareArchive(SnapshotJob job) {
        Build build = job.build();
        Relation archive = new Relation(job.history().archiveName(), RelationKind.TABLE);
        Grants.apply(build, RelationObject.of(build.session().dialect(), archive), true);
        build.invocation()
                .events()
                .print(
                        "Views that were built with Varve's macros before there was an archive do not read it. Build them again.");
    }

    public static boolean erase(Invocation invocation) {
        Flags flags = invocation.flags();
        List<String> key = flags.list(HistoryFlags.KEY);
        if (key.isEmpty()) {
            throw HistoryFlags.missing(flags, "--key");
        }
        return Snapshots.withNamed(invocation, (snapshots, job) -> carryOut(job, table -> table.erase(key)));
    }

    private static void carryOut(SnapshotJob job, Function<Maintenance, Plan> planner) {
        carryOut(job, planner, applied -> {});
    }

    private static void carryOut(
            SnapshotJob job, Function<Maintenance, Plan> planner, Consumer<SnapshotJob> beforeCommit) {
        Build build = job.build();
        Events events = build.invocation().events();
        boolean apply = build.invocation().flags().isOn(HistoryFlags.APPLY);
        Writer writer = job.writer();
        if (apply) {
            writer.prepare();
            writer.begin();
        } else {
            writer.beginPreview();
        }
        Maintenance maintenance = job.history().maintenance(apply);
        Leftover leftover = maintenance.leftover().orElse(null);
        if (leftover != null) {
            events.warn(SnapshotJob.about(build.node(), leftover.warning()));
            if (leftover.fate() == Leftover.Fate.FINISHED && leftover.action().equals("archive")) {
                shareArchive(job);
            }
            // Undoing again would take back one run more than was asked for.
            if (leftover.fate() == Leftover.Fate.FINISHED
                    && leftover.action().equals("undo")
                    && build.invocation().flags().which().equals("undo")) {
                events.print("Applied.");
                return;
            }
        }
        maintenance.tidily(() -> carryOut(job, planner.apply(maintenance), apply, beforeCommit));
    }

    private static void carryOut(SnapshotJob job, Plan plan, boolean apply, Consumer<SnapshotJob> beforeCommit) {
        Build build = job.build();
        Events events = build.invocation().events();
        if (plan.steps().isEmpty()) {
            events.print("Nothing to do for " + build.node().name() + ".");
            return;
        }
        events.print("Plan for " + build.node().name() + " (" + job.table() + "):");
        plan.steps().forEach(step -> events.print("  " + step));
        if (apply) {
            plan.apply();
            beforeCommit.accept(job);
            build.session().commit();
        }
        events.print(apply ? "Applied." : "Nothing was written. Add --apply to carry this out.");
    }
}
