package dev.varve.engine.contract;

import dev.varve.contract.Contract;
import dev.varve.contract.RowCheck;
import dev.varve.contract.Rule;
import dev.varve.contract.RuleTrial;
import dev.varve.contract.Shape;
import dev.varve.contract.StoredRules;
import dev.varve.contract.TableDefinition;
import dev.varve.diagnostic.VarveException;
import dev.varve.engine.context.relation.RelationObject;
import dev.varve.engine.materialize.Build;
import dev.varve.engine.materialize.Staging;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Values;
import dev.varve.project.manifest.Model;
import dev.varve.warehouse.Ability;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.ConstraintKind;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import dev.varve.warehouse.WarehouseErrorCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The contract of the model that is being built. The macros that create tables and views know it as {@code _contract},
 * so a materialization that calls them is held to it, and one that writes its own DDL is not.
 */
public final class ModelContract implements HostObject {
    private static final String NAME = "_contract";

    private final Build build;
    private final Session session;
    private @Nullable Contract contract;
    private @Nullable Shape shape;
    private List<Column> queryColumns = List.of();

    private ModelContract(Build build) {
        this.build = build;
        this.session = build.session().raw();
    }

    /** Makes the contract known to the build's templates, if the node is a model that enforces one. */
    public static void attach(Build build) {
        if (build.node() instanceof Model && build.node().config().contractEnforced()) {
            build.context().set(NAME, new ModelContract(build));
        }
    }

    public static Optional<ModelContract> of(Build build) {
        return build.context().get(NAME) instanceof ModelContract found ? Optional.of(found) : Optional.empty();
    }

    /** Whether a table's DDL holds the constraints. Otherwise rows must pass {@link #stage} before they are stored. */
    public boolean isHeldByTable() {
        return session.dialect().supports(Ability.CONSTRAINTS);
    }

    /** Stores the rows of a relation beside the model's table, with the declared types, and checks them there. */
    public RelationObject stage(RelationObject rows) {
        check(session.catalog().columns(rows.name()));
        return stage("select " + String.join(", ", definition().columnNames()) + " from " + rows.render());
    }

    private String checkedRows(String select) {
        RelationObject staged = stage(select);
        new RowCheck(session, staged.name()).requireOwnKeys(contract());
        return "select * from " + staged.render();
    }

    private RelationObject stage(String select) {
        RelationObject staged = new Staging(build).fill(select, definition().sql(List.of()));
        new RowCheck(session, staged.name()).require(contract(), contract().rules());
        return staged;
    }

    /**
     * Before an incremental run stores its staged rows: they must match, and the table's types must not be outdated. A
     * column that the run is going to append gets the declared type, and not the query's.
     */
    public void prepareIncrement(RelationName staged, RelationName table) {
        check(session.catalog().columns(staged));
        Map<Boolean, List<Shape.Mismatch>> byAbsence =
                shape().againstTable(session.catalog().columns(table), true).stream()
                        .collect(Collectors.partitioningBy(
                                mismatch -> mismatch.actual().isEmpty()));
        shape().require(
                        byAbsence.getOrDefault(false, List.of()),
                        "existing table",
                        "No rows were changed. Run with --full-refresh to apply the new types.");
        if ("append_new_columns".equals(build.node().config().get("on_schema_change"))) {
            List<String> absent = byAbsence.getOrDefault(true, List.of()).stream()
                    .map(Shape.Mismatch::column)
                    .toList();
            for (Contract.DeclaredColumn column : contract().columns()) {
                if (absent.contains(column.name())) {
                    session.execute("alter table " + session.dialect().render(table) + " add column "
                            + column.sql(session.dialect()) + " " + column.type());
                }
            }
        }
    }

    /**
     * Before a strategy stores rows that {@link #stage} has checked: their keys must hold beside the rows that stay.
     *
     * @param changed a query for the rows as they will be stored, or null if that is as they are
     * @param kept a query for the stored rows that stay, or null for none
     */
    public void checkIncrement(RelationObject staged, @Nullable String changed, @Nullable String kept) {
        RowCheck rows = new RowCheck(
                session,
                changed == null ? staged.render() : "(" + changed + ")",
                kept == null ? null : "(" + kept + ")");
        for (Rule rule : contract().rules()) {
            boolean key = rule.kind() == ConstraintKind.UNIQUE || rule.kind() == ConstraintKind.PRIMARY_KEY;
            if (changed != null || (key && kept != null)) {
                rows.require(contract(), List.of(rule));
            }
        }
        rows.requireOwnKeys(contract());
    }

    /** After an incremental run has stored its rows: the table gets the constraints that were declared since it was made. */
    public void completeConstraints(RelationName table) {
        new StoredRules(contract(), session, table).complete(definition());
        checkOwnKeys(table);
    }

    /** Once the table has its name and its rows. */
    public void checkOwnKeys(RelationName table) {
        if (isHeldByTable()) {
            new RowCheck(session, table).requireOwnKeys(contract());
        }
    }

    /** Before a table is made beside the one that it will replace. */
    public void releaseNames(RelationName old) {
        if (contract().rules().stream().anyMatch(rule -> rule.name() != null)) {
            session.constraints().releaseNames(old);
        }
    }

    /** The failure of the model's build, led back to the contract where one of its constraints is the cause. */
    public VarveException explain(VarveException failure) {
        if (!isHeldByTable() || queryColumns.isEmpty() || contract().rules().isEmpty()) {
            return failure;
        }
        if (failure.code() == WarehouseErrorCode.CONSTRAINT_VIOLATED
                && failure.diagnostic().hint() == null) {
            return failure.diagnostic()
                    .withHint(
                            "Mend the rows, or the constraints of " + contract().owner() + " in "
                                    + contract().position().file() + ".")
                    .toException(failure);
        }
        if (failure.code() != WarehouseErrorCode.DATABASE_ERROR) {
            return failure;
        }
        return new RuleTrial(
                        contract(),
                        definition(),
                        session,
                        build.context().self().name())
                .explain(failure)
                .map(cause -> cause.toException(failure))
                .orElse(failure);
    }

    @Override
    public String typeName() {
        return "Contract";
    }

    @Override
    public Set<String> methods() {
        return Set.of("check", "checked_rows", "definition", "column_names");
    }

    @Override
    public @Nullable Object invoke(String method, Arguments arguments) {
        return switch (method) {
            case "check" -> {
                String header = build.node().config().string("sql_header");
                if (header != null) {
                    session.execute(header);
                }
                check(session.describe(Values.str(arguments.only(method))));
                yield "";
            }
            case "checked_rows" -> checkedRows(Values.str(arguments.only(method)));
            case "definition" -> definition().sql();
            default -> new ArrayList<>(definition().columnNames());
        };
    }

    private void check(List<Column> columns) {
        shape().require(
                        shape().againstQuery(columns),
                        "query",
                        "Change the query or the contract. `varve contract generate "
                                + contract().owner() + "` prints the contract that the query would meet.");
        queryColumns = columns;
    }

    private TableDefinition definition() {
        return new TableDefinition(contract(), queryColumns, session.dialect());
    }

    private Contract contract() {
        if (contract == null) {
            contract = ContractReader.read(build);
        }
        return contract;
    }

    private Shape shape() {
        if (shape == null) {
            shape = new Shape(contract(), session);
        }
        return shape;
    }
}
