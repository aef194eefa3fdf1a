package dev.varve.contract;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.warehouse.ConstraintKind;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.StoredConstraint;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One constraint of a contract. Names and expressions are SQL.
 *
 * @param kind null for a {@code custom} constraint, whose expression is all there is to it
 * @param onColumn whether it stands with its one column, and not after all columns
 * @param expression a check's condition, a foreign key's parent with its columns, or words to put after any other
 * @param parent a foreign key's parent, where it is known apart from the expression
 */
public record Rule(
        @Nullable ConstraintKind kind,
        @Nullable String name,
        List<String> columns,
        boolean onColumn,
        String expression,
        @Nullable Parent parent,
        @Nullable SourcePosition position) {

    /** The kind that a constraint's {@code type} names. */
    public static @Nullable ConstraintKind kindOf(String type) {
        return type.equals("custom") ? null : ConstraintKind.valueOf(type.toUpperCase(Locale.ROOT));
    }

    /** The table and the columns that a foreign key refers to. */
    public record Parent(String table, List<String> columns) {}

    /** As it stands after a column's type. */
    public String inline() {
        return named(body(""));
    }

    /** As it stands by itself, after the columns or in {@code alter table … add}. */
    public String standalone() {
        return named(body(" (" + String.join(", ", columns) + ")"));
    }

    Rule unnamed() {
        return new Rule(kind, null, columns, onColumn, expression, parent, position);
    }

    /** Whether a stored constraint is of this kind and on these columns. */
    boolean resembles(StoredConstraint stored, Dialect dialect) {
        return stored.kind() == kind
                && columns.stream()
                        .map(column -> Contract.sqlKey(column, dialect))
                        .toList()
                        .equals(stored.columns().stream()
                                .map(column -> Contract.storedKey(column, dialect))
                                .toList());
    }

    private String named(String body) {
        return name == null ? body : "constraint " + name + " " + body;
    }

    private String body(String columnList) {
        if (kind == null) {
            return expression;
        }
        String rest = expression.isEmpty() ? "" : " " + expression;
        return switch (kind) {
            case NOT_NULL -> "not null" + rest;
            case UNIQUE -> "unique" + columnList + rest;
            case PRIMARY_KEY -> "primary key" + columnList + rest;
            case CHECK -> "check (" + expression + ")";
            case FOREIGN_KEY ->
                (columnList.isEmpty() ? "" : "foreign key" + columnList + " ") + "references" + target() + rest;
        };
    }

    private String target() {
        if (parent == null) {
            return "";
        }
        return " " + parent.table()
                + (parent.columns().isEmpty() ? "" : " (" + String.join(", ", parent.columns()) + ")");
    }

    @Override
    public String toString() {
        return kind == ConstraintKind.NOT_NULL ? "not null (" + columns.get(0) + ")" : standalone();
    }
}
