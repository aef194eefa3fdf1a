package dev.varve.contract;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.warehouse.ConstraintKind;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Checks constraints with queries, for a table whose DDL does not carry them. */
public record RowCheck(Session session, RelationName table) {
    /** Fails on the first rule that a row breaks. */
    public void require(Contract contract, List<Rule> rules) {
        for (Rule rule : rules) {
            long broken = count(offenders(contract, rule));
            if (broken > 0) {
                throw Diagnostic.of(
                                ContractErrorCode.CONTRACT_VIOLATED,
                                contract.owner() + " breaks its constraint " + rule + " in " + broken
                                        + (broken == 1 ? " place." : " places."))
                        .at(rule.position())
                        .withHint("Nothing was changed. Mend the rows or the constraint.")
                        .toException();
            }
        }
    }

    /** How many rows refer to a row that the parent lacks. Names are SQL. */
    long orphans(List<String> columns, Rule.Parent parent) {
        return count(orphansOf(columns, parent));
    }

    private long count(String rows) {
        return Long.parseLong(String.valueOf(session.query("select count(*) from (" + rows + ") as offenders")
                .scalar()));
    }

    private String offenders(Contract contract, Rule rule) {
        ConstraintKind kind = rule.kind();
        Rule.Parent parent = rule.parent();
        boolean vagueParent = kind == ConstraintKind.FOREIGN_KEY
                && (parent == null || parent.columns().isEmpty());
        if (kind == null || vagueParent) {
            throw Diagnostic.of(
                            StandardErrorCode.NOT_SUPPORTED,
                            "The constraints of " + contract.owner() + " are checked by queries, which cannot check "
                                    + rule + ".")
                    .at(rule.position())
                    .withHint("Use a check constraint, or a foreign_key with 'to' and 'to_columns'.")
                    .toException();
        }
        String repeats = rowsWhere(all(rule.columns(), " is not null")) + " group by "
                + String.join(", ", rule.columns()) + " having count(*) > 1";
        String nulls = rowsWhere("not (" + all(rule.columns(), " is not null") + ")");
        return switch (kind) {
            case NOT_NULL -> nulls;
            case UNIQUE -> repeats;
            case PRIMARY_KEY -> nulls + " union all " + repeats;
            case CHECK -> rowsWhere("not (" + rule.expression() + "\n)");
            case FOREIGN_KEY -> orphansOf(rule.columns(), Objects.requireNonNull(parent));
        };
    }

    private String orphansOf(List<String> columns, Rule.Parent parent) {
        StringJoiner match = new StringJoiner(" and ");
        for (int i = 0; i < columns.size(); i++) {
            match.add("parent." + parent.columns().get(i) + " = child." + columns.get(i));
        }
        return rowsWhere(all(columns, " is not null") + " and not exists (select 1 from " + parent.table()
                + " as parent where " + match + ")");
    }

    private String rowsWhere(String condition) {
        return "select 1 as one from " + session.dialect().render(table) + " as child where " + condition;
    }

    private static String all(List<String> columns, String test) {
        return columns.stream().map(column -> column + test).collect(Collectors.joining(" and "));
    }
}
