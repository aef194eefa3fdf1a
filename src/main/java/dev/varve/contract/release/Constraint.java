package dev.varve.contract.release;

import java.util.List;
import java.util.Set;

/**
 * A constraint reduced to what it promises, so that moving it from a column to the model, naming it or respacing its
 * expression changes nothing. A part that does not apply is empty.
 *
 * @param columns in lower case
 * @param target the table that a foreign key refers to, by the name of its model or source table
 */
public record Constraint(
        String kind, List<String> columns, String expression, String target, List<String> targetColumns) {

    static Constraint on(String kind, String column) {
        return new Constraint(kind, List.of(column), "", "", List.of());
    }

    /** Whether every row that meets this constraint meets {@code other} too. */
    boolean implies(Constraint other) {
        Set<String> own = Set.copyOf(columns);
        return switch (other.kind) {
            case "not_null" -> Set.of("not_null", "primary_key").contains(kind) && own.containsAll(other.columns);
            case "unique" -> Set.of("unique", "primary_key").contains(kind) && sameColumns(other);
            case "primary_key" -> kind.equals(other.kind) && sameColumns(other);
            case "check" -> kind.equals(other.kind) && sameExpression(other);
            default ->
                kind.equals(other.kind)
                        && columns.equals(other.columns)
                        && sameExpression(other)
                        && target.equals(other.target)
                        && targetColumns.equals(other.targetColumns);
        };
    }

    /** Whether {@code other} looks like this constraint after an edit. */
    boolean resembles(Constraint other) {
        return kind.equals(other.kind) && (kind.equals("primary_key") || columns.equals(other.columns));
    }

    private boolean sameColumns(Constraint other) {
        return Set.copyOf(columns).equals(Set.copyOf(other.columns)) && sameExpression(other);
    }

    private boolean sameExpression(Constraint other) {
        return essence(expression).equals(essence(other.expression));
    }

    /** An expression without the spacing and letter case that SQL ignores. Quoted parts stay as they are. */
    private static String essence(String sql) {
        StringBuilder essence = new StringBuilder();
        char quote = 0;
        for (int i = 0; i < sql.length(); i++) {
            char next = sql.charAt(i);
            if (quote != 0) {
                essence.append(next);
                quote = next == quote ? 0 : quote;
            } else if (!Character.isWhitespace(next)) {
                essence.append(Character.toLowerCase(next));
                quote = next == '\'' || next == '"' ? next : 0;
            }
        }
        return essence.toString();
    }

    @Override
    public String toString() {
        return kind
                + (expression.isEmpty() ? "" : " (" + expression + ")")
                + (columns.isEmpty() ? "" : " on " + String.join(", ", columns))
                + (target.isEmpty() ? "" : " to " + target)
                + (targetColumns.isEmpty() ? "" : " (" + String.join(", ", targetColumns) + ")");
    }
}
