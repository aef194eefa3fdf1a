package dev.varve.engine.context;

import dev.varve.format.Plain;
import dev.varve.jinja.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The columns and constraints in {@code model} as parts of a {@code create table}, for users' own DDL. */
record ConstraintClauses(NodeScope scope) {
    /** Each column's name, type and constraints. */
    List<String> ofColumns(@Nullable Object columns) {
        List<String> definitions = new ArrayList<>();
        for (Object entry : Plain.map(columns).values()) {
            Map<String, Object> column = Plain.map(entry);
            String name = Values.str(column.get("name"));
            List<String> parts = new ArrayList<>();
            parts.add(
                    Values.isTrue(column.get("quote")) ? scope.shared.dialect().quote(name) : name);
            parts.add(Values.str(column.get("data_type")));
            for (Object constraint : Plain.list(column.get("constraints"))) {
                parts.add(clause(Plain.map(constraint), ""));
            }
            definitions.add(words(parts.toArray(String[]::new)));
        }
        return definitions;
    }

    List<String> ofModel(@Nullable Object constraints) {
        List<String> clauses = new ArrayList<>();
        for (Object entry : Plain.list(constraints)) {
            Map<String, Object> constraint = Plain.map(entry);
            String name = text(constraint, "name");
            // SQL can say this only of a column.
            if (!text(constraint, "type").equals("not_null")) {
                clauses.add(words(
                        name.isEmpty() ? "" : "constraint " + name, clause(constraint, list(constraint, "columns"))));
            }
        }
        return clauses;
    }

    /** {@code columns} is empty for a constraint that follows its column. */
    private String clause(Map<String, Object> constraint, String columns) {
        String type = text(constraint, "type");
        String expression = text(constraint, "expression");
        return switch (type) {
            case "custom" -> expression;
            case "check" -> "check (" + expression + ")";
            case "foreign_key" -> {
                String to = text(constraint, "to");
                String target = to.isEmpty()
                        ? expression
                        : words(
                                scope.render("{{ " + to + ".include(database=false).render() }}"),
                                list(constraint, "to_columns"));
                yield words(columns.isEmpty() ? "" : "foreign key", columns, "references", target);
            }
            default -> words(type.replace('_', ' '), expression, columns);
        };
    }

    private static String text(Map<String, Object> constraint, String key) {
        return Values.isTrue(constraint.get(key)) ? Values.str(constraint.get(key)) : "";
    }

    private static String list(Map<String, Object> constraint, String key) {
        List<String> names = Plain.strings(constraint.get(key));
        return names.isEmpty() ? "" : "(" + String.join(", ", names) + ")";
    }

    private static String words(String... parts) {
        StringJoiner joined = new StringJoiner(" ");
        for (String part : parts) {
            if (!part.isEmpty()) {
                joined.add(part);
            }
        }
        return joined.toString();
    }
}
