package dev.varve.engine.contract;

import dev.varve.contract.Contract;
import dev.varve.contract.Contract.DeclaredColumn;
import dev.varve.contract.ContractErrorCode;
import dev.varve.contract.Rule;
import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.Suggestions;
import dev.varve.diagnostic.VarveException;
import dev.varve.engine.materialize.Build;
import dev.varve.format.Plain;
import dev.varve.project.manifest.ColumnInfo;
import dev.varve.project.manifest.Constraint;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Node;
import dev.varve.warehouse.Ability;
import dev.varve.warehouse.ConstraintKind;
import dev.varve.warehouse.ConstraintSupport;
import dev.varve.warehouse.Dialect;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns what a node's properties declare into a {@link Contract} for one warehouse. */
final class ContractReader {
    private final Build build;
    private final Node node;
    private final Dialect dialect;
    private final List<DeclaredColumn> columns = new ArrayList<>();
    private final List<Rule> rules = new ArrayList<>();
    private final List<Rule> ownKeys = new ArrayList<>();

    private ContractReader(Build build) {
        this.build = build;
        this.node = build.node();
        this.dialect = build.session().dialect();
    }

    static Contract read(Build build) {
        return new ContractReader(build).read();
    }

    /** The column's type with an alias such as {@code string} resolved, unless the contract switches that off. */
    static @Nullable String typeOf(Node node, ColumnInfo column, Dialect dialect) {
        String type = column.dataType();
        if (type == null || type.isBlank()) {
            return null;
        }
        return Objects.equals(node.config().map("contract").get("alias_types"), false)
                ? type
                : dialect.translateType(type);
    }

    static String label(Node node) {
        return node instanceof Model model && model.version() != null
                ? node.name() + ".v" + model.version()
                : node.name();
    }

    private Contract read() {
        for (ColumnInfo column : node.columns().values()) {
            columns.add(new DeclaredColumn(
                    column.name(),
                    Objects.equals(column.quote(), true),
                    typeOf(node, column, dialect),
                    column.position()));
        }
        boolean subset = isSubset();
        if (!List.of("view", "external").contains(node.config().materialized())) {
            for (ColumnInfo column : node.columns().values()) {
                column.constraints()
                        .forEach(constraint ->
                                add(constraint, List.of(sqlName(column.name(), constraint, subset)), true));
            }
            for (Constraint constraint : node.constraints()) {
                add(
                        constraint,
                        constraint.columns().stream()
                                .map(name -> sqlName(name, constraint, subset))
                                .toList(),
                        false);
            }
        }
        return new Contract(
                label(node),
                Objects.requireNonNullElse(node.properties().position(), node.position()),
                columns,
                rules,
                ownKeys,
                subset);
    }

    private boolean isSubset() {
        Object setting = Plain.map(node.meta().get("varve")).get("contract");
        if (setting != null && !setting.equals("subset")) {
            throw Diagnostic.of(
                            ContractErrorCode.CONTRACT_INVALID_SETTING,
                            "meta.varve.contract of " + label(node) + " is '" + setting + "'.")
                    .at(node.properties().position())
                    .withHint("Its only value is 'subset'. Leave it out to promise every column.")
                    .toException();
        }
        return setting != null;
    }

    private void add(Constraint constraint, List<String> on, boolean onColumn) {
        ConstraintKind kind = Rule.kindOf(constraint.kind().key());
        String expression = Objects.toString(constraint.expression(), "").strip();
        if (kind == null || kind == ConstraintKind.CHECK) {
            if (expression.isEmpty()) {
                throw invalid(constraint, "has no expression", "Write its SQL under 'expression'.");
            }
        } else if (on.isEmpty()) {
            throw invalid(constraint, "names no columns", "List them under 'columns', or declare it on a column.");
        }
        if (!isSupported(kind, constraint)) {
            return;
        }
        if (kind == ConstraintKind.NOT_NULL) {
            on.forEach(column ->
                    rules.add(new Rule(kind, null, List.of(column), true, expression, null, constraint.position())));
        } else {
            Rule.Parent parent = kind == ConstraintKind.FOREIGN_KEY ? parent(constraint, on) : null;
            (isOwnKey(constraint) ? ownKeys : rules)
                    .add(new Rule(kind, constraint.name(), on, onColumn, expression, parent, constraint.position()));
        }
    }

    private boolean isSupported(@Nullable ConstraintKind kind, Constraint constraint) {
        ConstraintSupport support = support(kind, constraint);
        String subject = " the " + constraint.kind().key() + " constraint of " + label(node);
        if (support == ConstraintSupport.RECORDED_ONLY && constraint.warnUnenforced()) {
            build.invocation()
                    .events()
                    .warn(
                            "ConstraintNotEnforced",
                            dialect.displayName() + " records" + subject + ", but does not enforce it.");
        } else if (support == ConstraintSupport.UNSUPPORTED && constraint.warnUnsupported()) {
            build.invocation()
                    .events()
                    .warn(
                            "ConstraintNotSupported",
                            dialect.displayName() + " does not support" + subject + ", so it is left out.");
        }
        return support != ConstraintSupport.UNSUPPORTED;
    }

    /** Where the database keeps no constraints they are checked by queries, which need to know what to look for. */
    private ConstraintSupport support(@Nullable ConstraintKind kind, Constraint constraint) {
        boolean vague = kind == null
                || (kind == ConstraintKind.FOREIGN_KEY
                        && (constraint.to() == null || constraint.toColumns().isEmpty()));
        if (vague && !dialect.supports(Ability.CONSTRAINTS)) {
            return ConstraintSupport.UNSUPPORTED;
        }
        return kind == null ? ConstraintSupport.ENFORCED : dialect.support(kind);
    }

    /** Null where the expression names the parent. */
    private Rule.@Nullable Parent parent(Constraint constraint, List<String> on) {
        String to = constraint.to();
        if (to == null) {
            if (constraint.expression() == null) {
                throw invalid(
                        constraint, "names no parent", "Give it 'to', such as ref('customers'), and 'to_columns'.");
            }
            return null;
        }
        if (!constraint.toColumns().isEmpty() && constraint.toColumns().size() != on.size()) {
            throw invalid(
                    constraint,
                    "has " + on.size() + " columns but "
                            + constraint.toColumns().size() + " to_columns",
                    "Pair them up.");
        }
        String table = isOwnKey(constraint)
                ? build.context().self().render()
                : build.context().foreignKeyTarget(to);
        return new Rule.Parent(table, constraint.toColumns());
    }

    private boolean isOwnKey(Constraint constraint) {
        return node.uniqueId().equals(constraint.targetId());
    }

    /** A column that a constraint names, spelt as the contract declares it. */
    private String sqlName(String name, Constraint constraint, boolean subset) {
        for (DeclaredColumn column : columns) {
            if (column.name().equalsIgnoreCase(name)
                    || dialect.quote(column.name()).equals(name)) {
                return column.sql(dialect);
            }
        }
        String fallback = subset
                ? "A constraint can name only the columns that the subset lists."
                : "Declare it under 'columns'.";
        throw invalid(
                constraint,
                "names the column '" + name + "', which the contract lacks",
                Suggestions.hint(name, node.columns().keySet(), fallback));
    }

    private VarveException invalid(Constraint constraint, String fault, String hint) {
        return Diagnostic.of(
                        ContractErrorCode.CONTRACT_INVALID_CONSTRAINT,
                        "The " + constraint.kind().key() + " constraint of " + label(node) + " " + fault + ".")
                .at(constraint.position())
                .withHint(hint)
                .toException();
    }
}
