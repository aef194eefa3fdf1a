package dev.varve.engine.history;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.diagnostic.VarveException;
import dev.varve.engine.database.AdapterResponse;
import dev.varve.engine.invocation.Flags;
import dev.varve.engine.invocation.NodeFlags;
import dev.varve.engine.materialize.Build;
import dev.varve.engine.materialize.NodeOutcome;
import dev.varve.history.Counts;
import dev.varve.history.History;
import dev.varve.history.HistoryErrorCode;
import dev.varve.history.Inspection;
import dev.varve.history.Rules;
import dev.varve.history.RunOptions;
import dev.varve.history.RunOptions.Coverage;
import dev.varve.history.Writer;
import dev.varve.jinja.Values;
import dev.varve.project.manifest.Node;
import dev.varve.warehouse.RelationName;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** One snapshot with its templates and its connection, translated into the terms of {@link History}. */
public record SnapshotJob(Build build) {
    /** dbt builds its snapshots from these. Varve's statements are its own, so an override could not take effect. */
    private static final List<String> NEVER_CALLED = List.of(
            "build_snapshot_table",
            "build_snapshot_staging_table",
            "snapshot_staging_table",
            "snapshot_merge_sql",
            "post_snapshot",
            "create_columns",
            "get_dbt_valid_to_current",
            "get_snapshot_table_column_names",
            "unique_key_fields",
            "unique_key_join_on",
            "unique_key_is_null",
            "unique_key_is_not_null",
            "check_time_data_types",
            "get_updated_at_column_data_type",
            "get_snapshot_get_time_data_type");

    /** The same message, saying which snapshot it is about. */
    public static Diagnostic about(Node snapshot, Diagnostic diagnostic) {
        return diagnostic
                .withMessage("Snapshot " + snapshot.name() + ": " + diagnostic.message())
                .orAt(snapshot.position());
    }

    /** Does work whose refusals should name the snapshot. */
    public <T> T naming(Supplier<T> work) {
        try {
            return work.get();
        } catch (VarveException failure) {
            throw failure.code() instanceof HistoryErrorCode
                    ? about(build.node(), failure.diagnostic()).toException(failure)
                    : failure;
        }
    }

    public RelationName table() {
        return build.context().self().name();
    }

    public Writer writer() {
        return new Writer(build.session().raw(), table());
    }

    /** A strategy's macro may look at the source and the table, so for a run this comes after the hooks and the lock. */
    public History history() {
        return history(Inspection.NONE);
    }

    History history(Inspection inspection) {
        Rules rules = SnapshotRules.builtIn(build.node().config())
                .filter(builtIn -> !StrategyMacro.isOverridden(build))
                .orElseGet(() -> {
                    build.context().compile();
                    return StrategyMacro.rules(build, clock(), writer().tableExists());
                });
        return new History(build.session().raw(), table(), rules, inspection);
    }

    public RunOptions options() {
        Flags flags = build.invocation().flags();
        Coverage coverage = flags.isOn(NodeFlags.EMPTY)
                ? Coverage.NONE
                : flags.sample().isPresent() ? Coverage.SAMPLE : Coverage.ALL;
        return new RunOptions(
                clock(),
                parts -> Values.str(build.context().callMacro("snapshot_hash_arguments", new ArrayList<>(parts))),
                coverage,
                flags.isOn(SnapshotFlags.ALLOW_MASS_CHANGE));
    }

    private String clock() {
        return Values.str(build.context().callMacro("snapshot_get_time")).strip();
    }

    /** Runs the {@code sql_header}, on which the source's query may rely. */
    public void runHeader() {
        String header = build.node().config().string("sql_header");
        if (header != null && !header.isBlank()) {
            build.session().execute(header, false);
        }
    }

    void refuseOverrides() {
        for (String name : NEVER_CALLED) {
            build.context().overrideOf(name).ifPresent(macro -> {
                throw Diagnostic.of(
                                StandardErrorCode.NOT_SUPPORTED,
                                "The macro " + macro.packageName() + "." + macro.name() + " overrides " + name
                                        + ", which Varve's snapshots do not use.")
                        .at(macro.position())
                        .withHint("Remove the override, or run " + build.node().name() + " with dbt.")
                        .toException();
            });
        }
    }

    void warn(List<Diagnostic> warnings) {
        for (Diagnostic warning : warnings) {
            if (warning.code() == HistoryErrorCode.SNAPSHOT_UNUSABLE_TIME) {
                build.invocation().events().warn("SnapshotTimestampWarning", about(build.node(), warning));
            } else {
                build.invocation().events().warn(about(build.node(), warning));
            }
        }
    }

    /** Warns of a table that dbt began in another place than the settings say. */
    void warnIfMisplaced() {
        Node node = build.node();
        RelationName table = table();
        if (!node.schema().equals(table.schema()) || !node.alias().equals(table.identifier())) {
            warn(
                    List.of(
                            Diagnostic.of(
                                            HistoryErrorCode.SNAPSHOT_WRONG_TABLE,
                                            "Its history is in " + table
                                                    + ", where dbt put it, though the project places it at "
                                                    + node.schema() + "." + node.alias()
                                                    + ". The run goes on with that table.")
                                    .withHint(
                                            "Move the table to where it belongs, or give the snapshot's entry the schema that it has.")));
        }
    }

    static NodeOutcome outcome(String prefix, Counts counts) {
        AdapterResponse response = response(prefix, counts);
        return NodeOutcome.success(response.message(), response.toMap());
    }

    static AdapterResponse response(String prefix, Counts counts) {
        return new AdapterResponse(prefix + counts, "SNAPSHOT", counts.total());
    }
}
