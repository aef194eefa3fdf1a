package dev.varve.contract;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.diagnostic.VarveException;
import dev.varve.warehouse.ConstraintKind;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import dev.varve.warehouse.WarehouseErrorCode;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Checks constraints with queries, for rows that no table's DDL holds to them.
 *
 * @param rows a table's name as SQL, or a query in parentheses
 * @param others the same for rows that they will join, which are only searched for their keys
 */
public record RowCheck(
        Session session, String rows, @Nullable String others) {
    public RowCheck(Session session, RelationName table) {
        this(session, session.dialect().render(table), null);
    }

    /** Holds the rows to every constraint, before the table that they are meant for has them. */
    public void requireAll(Contract contract) {
        require(contract, contract.rules());
        requireOwnKeys(contract);
    }

    /** The foreign keys to the contract's own table, which these rows and the others stand for. */
    public void requireOwnKeys(Contract contract) {
        for (Rule key : contract.ownKeys()) {
            List<String> wanted =
                    key.parent() == null ? List.of() : key.parent().columns();
            String select = "select " + String.join(", ", wanted) + " from ";
            String parents =
                    others == null ? rows : "(" + select + rows + " as a union all " + select + others + " as b)";
            require(contract, key, new Rule.Parent(parents, wanted));
        }
    }

    /** Fails on the first rule that a row breaks. */
    public void require(Contract contract, List<Rule> rules) {
        boolean noNulls = haveNoNulls(rules);
        rules.stream()
                .filter(rule -> !(noNulls && rule.kind() == ConstraintKind.NOT_NULL))
                .forEach(rule -> require(contract, rule, rule.parent()));
    }

    /** One pass for all the {@code not_null} rules. Where it fails, they are tried one by one to find the rule at fault. */
    private boolean haveNoNulls(List<Rule> rules) {
        List<String> columns = rules.stream()
                .filter(rule -> rule.kind() == ConstraintKind.NOT_NULL)
                .flatMap(rule -> rule.columns().stream())
                .toList();
        // In a transaction, a query that fails would take the later ones with it.
        if (columns.size() < 2 || session.isInTransaction()) {
            return false;
        }
        try {
            return count(withNulls(columns)) == 0;
        } catch (VarveException refusal) {
            if (refusal.code() != WarehouseErrorCode.DATABASE_ERROR) {
                throw refusal;
            }
            return false;
        }
    }

    private void require(Contract contract, Rule rule, Rule.@Nullable Parent parent) {
        long broken;
        try {
            broken = count(offenders(contract, rule, parent));
        } catch (VarveException refusal) {
            throw refusal.code() == WarehouseErrorCode.DATABASE_ERROR ? unfit(contract, rule, refusal) : refusal;
        }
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

    private static VarveException unfit(Contract contract, Rule rule, VarveException refusal) {
        String cause = refusal.diagnostic().message().lines().findFirst().orElse("");
        return Diagnostic.of(
                        ContractErrorCode.CONTRACT_INVALID_CONSTRAINT,
                        "The constraint '" + rule + "' of " + contract.owner() + " cannot be checked: " + cause)
                .at(rule.position())
                .withHint("Nothing was changed. Its expression goes into a query as written.")
                .toException(refusal);
    }

    /** How many rows refer to a row that the parent lacks. Names are SQL. */
    long orphans(List<String> columns, Rule.Parent parent) {
        return count(orphansOf(columns, parent));
    }

    private long count(String offenders) {
        return Long.parseLong(String.valueOf(session.query("select count(*) from (" + offenders + ") as offenders")
                .scalar()));
    }

    private String offenders(Contract contract, Rule rule, Rule.@Nullable Parent parent) {
        ConstraintKind kind = rule.kind();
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
        String repeats = repeats(rule.columns());
        String nulls = withNulls(rule.columns());
        return switch (kind) {
            case NOT_NULL -> nulls;
            case UNIQUE -> repeats;
            case PRIMARY_KEY -> nulls + " union all " + repeats;
            case CHECK -> rowsWhere("not (" + rule.expression() + "\n)");
            case FOREIGN_KEY -> orphansOf(rule.columns(), Objects.requireNonNull(parent));
        };
    }

    private String withNulls(List<String> columns) {
        return rowsWhere("not (" + all(columns, " is not null") + ")");
    }

    private String repeats(List<String> columns) {
        String key = String.join(", ", columns);
        String keys = "select " + key + " from " + rows + " as child where " + all(columns, " is not null");
        if (others != null) {
            keys += " union all select " + key + " from " + others + " as other where (" + key + ") in (" + keys + ")";
        }
        return "select 1 as one from (" + keys + ") as every_key group by " + key + " having count(*) > 1";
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
        return "select 1 as one from " + rows + " as child where " + condition;
    }

    private static String all(List<String> columns, String test) {
        return columns.stream().map(column -> column + test).collect(Collectors.joining(" and "));
    }
}
