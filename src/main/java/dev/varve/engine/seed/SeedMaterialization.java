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
import dev.varve.engine.materialize.DirectReplacer;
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
import dev.varve.warehouse.Ability;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.RelationKind;
import dev.varve.warehouse.RelationName;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Loads a seed in one transaction or one statement, so that a load that fails leaves the old table and its rows. */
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
        SeedFile file = SeedFile.scan(Contracts.withDeclaredTypes(seed, session.dialect()), session.dialect());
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
        boolean direct = !session.dialect().supports(Ability.TRANSACTIONS);
        boolean byMacros = overridesSteps(build.context());
        Supplier<String> load = () -> {
            if (byMacros) {
                return Values.str(build.context()
                        .callMacro("_load_seed_with_macros", existing.isPresent() ? target : null, fullRefresh));
            }
            String statement = direct ? replace(build, table) : fill(build, table, existing, fullRefresh);
            return statement + ";\n-- The rows of " + file.name() + " are loaded in bulk.\n";
        };
        String sql = direct ? load.get() : session.raw().inTransaction(load);
        build.context().writeRun(sql);
        String code = fullRefresh ? "CREATE" : "INSERT";
        AdapterResponse response = new AdapterResponse(code + " " + file.rowCount(), code, file.rowCount());
        build.context().storeResult("main", response, null);
        if (byMacros || !direct) {
            Contracts.verifyStored(build, target.name());
        }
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

    private static String fill(Build build, SeedTable table, Optional<Relation> existing, boolean fullRefresh) {
        if (existing.isPresent() && !fullRefresh) {
            return table.refill(() -> build.context().relations().truncate(build.target(RelationKind.TABLE)));
        }
        existing.ifPresent(build.context().relations()::drop);
        return table.create();
    }

    /** The rows are checked while the session holds them, and then replace the table in one statement. */
    private static String replace(Build build, SeedTable table) {
        RelationName held = table.hold();
        Contracts.verifyStored(build, held);
        String query = "select * from " + build.session().dialect().render(held);
        DirectReplacer.replace(build, RelationKind.TABLE, query);
        return "create or replace table " + build.target(RelationKind.TABLE) + " as " + query;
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
