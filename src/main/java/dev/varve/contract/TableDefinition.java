package dev.varve.contract;

import dev.varve.contract.Contract.DeclaredColumn;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Dialect;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** The DDL of a table under contract. */
public final class TableDefinition {
    private final Contract contract;
    private final Dialect dialect;
    private final Map<String, DeclaredColumn> columns = new LinkedHashMap<>();

    /**
     * A whole contract fixes the order of the columns. A subset leaves it to the query.
     *
     * @param queryColumns the columns of a query that matches the contract
     */
    public TableDefinition(Contract contract, List<Column> queryColumns, Dialect dialect) {
        this.contract = contract;
        this.dialect = dialect;
        if (contract.subset()) {
            for (Column column : queryColumns) {
                columns.put(
                        Contract.storedKey(column.name(), dialect),
                        new DeclaredColumn(column.name(), true, column.typeName(), contract.position()));
            }
        }
        contract.columns().forEach(column -> columns.put(column.key(dialect), column));
    }

    /** The columns in the table's order, as SQL. */
    public List<String> columnNames() {
        return columns.values().stream().map(column -> column.sql(dialect)).toList();
    }

    /** What follows the table's name in {@code create table}. */
    public String sql() {
        return sql(contract.rules());
    }

    /** The same with just these constraints. */
    public String sql(List<Rule> rules) {
        List<String> lines = new ArrayList<>();
        columns.forEach((key, column) -> {
            StringJoiner line = new StringJoiner(" ").add(column.sql(dialect)).add(column.type());
            for (Rule rule : rules) {
                if (rule.onColumn()
                        && Contract.sqlKey(rule.columns().get(0), dialect).equals(key)) {
                    line.add(rule.inline());
                }
            }
            lines.add(line.toString());
        });
        rules.stream().filter(rule -> !rule.onColumn()).forEach(rule -> lines.add(rule.standalone()));
        return "(\n    " + String.join(",\n    ", lines) + "\n)";
    }
}
