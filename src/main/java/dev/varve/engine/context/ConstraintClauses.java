package dev.varve.engine.context;

import dev.varve.contract.Rule;
import dev.varve.format.Plain;
import dev.varve.jinja.Values;
import dev.varve.warehouse.ConstraintKind;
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
            StringJoiner definition = new StringJoiner(" ")
                    .add(
                            Values.isTrue(column.get("quote"))
                                    ? scope.shared.dialect().quote(name)
                                    : name)
                    .add(Values.str(column.get("data_type")));
            for (Object constraint : Plain.list(column.get("constraints"))) {
                definition.add(rule(Plain.map(constraint)).inline());
            }
            definitions.add(definition.toString());
        }
        return definitions;
    }

    /** Without {@code not_null}, which SQL can say only of a column. */
    List<String> ofModel(@Nullable Object constraints) {
        List<String> clauses = new ArrayList<>();
        for (Object entry : Plain.list(constraints)) {
            Rule rule = rule(Plain.map(entry));
            if (rule.kind() != ConstraintKind.NOT_NULL) {
                clauses.add(rule.standalone());
            }
        }
        return clauses;
    }

    /** A key never leaves its database, and DuckDB refuses the name of one. */
    String target(String to) {
        return scope.render("{{ (" + to + ").include(database=false).render() }}");
    }

    private Rule rule(Map<String, Object> constraint) {
        String name = text(constraint, "name");
        String to = text(constraint, "to");
        List<String> columns = Plain.strings(constraint.get("columns"));
        return new Rule(
                Rule.kindOf(text(constraint, "type")),
                name.isEmpty() ? null : name,
                columns,
                columns.isEmpty(),
                text(constraint, "expression"),
                to.isEmpty() ? null : new Rule.Parent(target(to), Plain.strings(constraint.get("to_columns"))),
                null);
    }

    private static String text(Map<String, Object> constraint, String key) {
        return Values.isTrue(constraint.get(key)) ? Values.str(constraint.get(key)) : "";
    }
}
