package dev.varve.engine.seed;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.engine.context.NodeContext;
import dev.varve.engine.context.relation.RelationObject;
import dev.varve.engine.contract.Contracts;
import dev.varve.engine.database.AdapterResponse;
import dev.varve.engine.database.NodeSession;
import dev.varve.engine.materialize.Build;
import dev.varve.engine.materialize.Cascades;
import dev.varve.engine.materialize.Grants;
import dev.varve.engine.materialize.Hooks;
import dev.varve.engine.materialize.Indexes;
import dev.varve.engine.materialize.Materialization;
import dev.varve.engine.materialize.NodeOutcome;
import dev.varve.engine.materialize.PersistDocs;
import dev.varve.engine.seed.file.SeedErrorCode;
import dev.varve.engine.seed.file.SeedFile;
import dev.varve.jinja.Values;
import dev.varve.project.manifest.Seed;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.RelationKind;
import dev.varve.warehouse.RelationName;
import java.util.List;
import java.util.Optional;

/** Loads a seed in one transaction, so that a load that fails leaves the old table and its rows. */
public final class SeedMaterialization implements Materialization {
    /** The macros that dbt's own seed materialization is made of. */
    private static final List<String> STEP_MACROS = List.of(
            "create_csv_table",
            "reset_csv_table",
            "load_csv_rows",
            "get_csv_sql",
            "get_seed_column_quoted_csv",
            "get_batch_size",
            "get_binding_char");

    @Override
    public NodeOutcome run(Build build) {
        if (!(build.node() instanceof Seed seed)) {
            throw Diagnostic.of(
                            StandardErrorCode.NOT_SUPPORTED,
                            "Only a CSV file under seed-paths can be materialized as a seed.")
                    .toException();
        }
        NodeSession session = build.session();
        RelationObject target = build.target(RelationKind.TABLE);
        SeedFile file = SeedFile.scan(Contracts.withDeclaredTypes(seed), session.dialect());
        SeedTable table = new SeedTable(file, target.name(), seed.config(), session, warning -> warn(build, warning));
        Optional<Relation> existing = session.relations().get(target.name());
        checkTarget(file, target.name(), existing, session.dialect());
        table.check();
        boolean fullRefresh = build.isFullRefresh();
        boolean kept = existing.isPresent() && !fullRefresh;

        Hooks.before(build);
        if (fullRefresh) {
            Cascades.awaitTurn(build, target.name());
        }
        String sql = session.raw().inTransaction(() -> {
            if (overridesSteps(build.context())) {
                return Values.str(build.context()
                        .callMacro("_load_seed_with_macros", existing.isPresent() ? target : null, fullRefresh));
            }
            if (existing.isPresent() && fullRefresh) {
                build.context().relations().drop(existing.get());
            }
            return (kept ? table.refill(() -> build.context().relations().truncate(target)) : table.create())
                    + ";\n-- The rows of " + file.name() + " are loaded in bulk.\n";
        });
        build.context().writeRun(sql);
        String code = fullRefresh ? "CREATE" : "INSERT";
        AdapterResponse response = new AdapterResponse(code + " " + file.rowCount(), code, file.rowCount());
        build.context().storeResult("main", response, null);
        Contracts.verifyStored(build, target.name());
        Grants.apply(build, target, kept);
        PersistDocs.apply(build, target);
        if (!kept) {
            Indexes.create(build, target);
        }
        Hooks.afterInTransaction(build);
        session.commit();
        Hooks.afterCommit(build);
        return NodeOutcome.success(response.message(), response.toMap());
    }

    /** dbt has no such warning, so it must not fail a project that passes there under {@code --warn-error}. */
    private static void warn(Build build, Diagnostic warning) {
        build.invocation().events().warnOnly(warning.code().name(), warning.render());
    }

    private static void checkTarget(SeedFile file, RelationName name, Optional<Relation> existing, Dialect dialect) {
        dialect.checkLength(name.identifier());
        if (existing.isPresent() && existing.get().kind() != RelationKind.TABLE) {
            throw SeedErrorCode.SEED_TABLE_MISMATCH
                    .at(
                            file.name(),
                            0,
                            name + " is a " + existing.get().kind().keyword()
                                    + ", so the seed cannot be loaded into it.",
                            "Drop it, or give the seed another alias.")
                    .toException();
        }
    }

    private static boolean overridesSteps(NodeContext context) {
        for (String macro : STEP_MACROS) {
            if (context.overrideOf(macro).isPresent()) {
                return true;
            }
        }
        return false;
    }
}
