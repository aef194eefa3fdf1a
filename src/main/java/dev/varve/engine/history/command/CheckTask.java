package dev.varve.engine.history.command;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.VarveException;
import dev.varve.engine.history.SnapshotJob;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.run.Workspace;
import dev.varve.engine.task.Task;
import dev.varve.format.RowFormat;
import dev.varve.history.Finding;
import dev.varve.history.HistoryReader;
import dev.varve.project.manifest.Snapshot;
import dev.varve.warehouse.WarehouseErrorCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** {@code history check}: audits snapshot tables, and fails if it finds anything. It writes nothing. */
public final class CheckTask implements Task {
    private static final List<String> COLUMNS = List.of("snapshot", "finding", "keys", "sample_keys", "explanation");

    private final List<List<Object>> rows = new ArrayList<>();

    @Override
    public boolean run(Invocation invocation) {
        Printer printer = new Printer(invocation);
        try (Workspace workspace = Workspace.open(invocation)) {
            Snapshots snapshots = new Snapshots(workspace);
            String name = invocation.flags().text(HistoryFlags.OPTIONAL_NAME);
            List<Snapshot> chosen = name == null ? snapshots.all() : List.of(snapshots.named(name));
            if (chosen.isEmpty()) {
                printer.remark("The project has no snapshots.");
            }
            boolean sound = true;
            for (Snapshot snapshot : chosen) {
                sound &= snapshots.attempt(snapshot, job -> check(job, name != null, printer));
            }
            if (printer.format() != RowFormat.TABLE) {
                printer.rows(COLUMNS, rows);
            }
            return sound;
        }
    }

    private boolean check(SnapshotJob job, boolean mustExist, Printer printer) {
        String name = job.build().node().name();
        if (!mustExist && !job.writer().tableExists()) {
            printer.remark(name + ": not built yet");
            return true;
        }
        List<Finding> findings = findings(job, job.build().invocation().events()::warn);
        printer.remark(name + ": "
                + (findings.isEmpty()
                        ? "no findings"
                        : findings.size() == 1 ? "1 finding" : findings.size() + " findings"));
        for (Finding finding : findings) {
            String kind = finding.kind().name().toLowerCase(Locale.ROOT);
            rows.add(List.of(
                    name,
                    kind,
                    finding.keys(),
                    finding.sampleKeys(),
                    finding.kind().explanation()));
            if (printer.format() == RowFormat.TABLE) {
                printer.remark("  " + kind.replace('_', ' ') + ": "
                        + finding.kind().explanation() + "\n    " + finding.describeKeys());
            }
        }
        if (findings.stream().anyMatch(finding -> finding.kind().isRepairable())) {
            printer.remark("  `varve history repair " + name + "` shows how it would mend the table.");
        }
        return findings.isEmpty();
    }

    static List<Finding> findings(SnapshotJob job, Consumer<Diagnostic> warnings) {
        HistoryReader reader = job.history().reader();
        reader.leftover()
                .ifPresent(work -> warnings.accept(SnapshotJob.about(job.build().node(), work.warning())));
        List<Finding> findings = new ArrayList<>(reader.check());
        findings.addAll(againstSource(job, reader, warnings));
        return findings;
    }

    /** A table can be audited even when its source is gone. */
    private static List<Finding> againstSource(SnapshotJob job, HistoryReader reader, Consumer<Diagnostic> warnings) {
        try {
            return reader.checkAgainst(() -> {
                job.runHeader();
                return job.build().context().compile().sql();
            });
        } catch (VarveException failure) {
            if (failure.code() != WarehouseErrorCode.DATABASE_ERROR) {
                throw failure;
            }
            warnings.accept(SnapshotJob.about(
                    job.build().node(),
                    failure.diagnostic()
                            .withMessage("The table was not compared with its source. "
                                    + failure.diagnostic().message())));
            return List.of();
        }
    }
}
