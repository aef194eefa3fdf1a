package dev.varve.history;

import dev.varve.warehouse.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * The values whose difference is a change. Queries carry them as {@code varve__check_0}, {@code varve__check_1}, ….
 *
 * @param includeNewColumn whether one of them is a column that the table did not have before this run
 */
record Checks(List<String> expressions, boolean includeNewColumn) {
    /**
     * The listed columns and expressions where the strategy has a list, else the source's columns that are not ignored.
     *
     * @param before the table's payload before this run
     */
    static Checks of(Source source, List<Column> before) {
        SnapshotTable table = source.table();
        Workspace workspace = table.workspace();
        List<String> checked = table.rules().strategy() instanceof Strategy.CheckListed listed
                ? listed.expressions()
                : workspace.quote("", notIgnored(table, source.columns()));
        List<String> expressions = new ArrayList<>();
        boolean anyNew = false;
        for (String sql : checked) {
            Column column =
                    Sql.referredTo(workspace.dialect(), source.columns(), sql).orElse(null);
            if (column == null) {
                String expression = Sql.enclosed(sql);
                String select = "select " + expression + " from " + source.rows() + " source";
                expressions.add(workspace
                        .terms()
                        .comparable(
                                expression,
                                workspace.session().describe(select).get(0).type()));
            } else {
                expressions.add(workspace.terms().comparable(workspace.quote(column), column.type()));
                anyNew |= Sql.named(workspace.dialect(), before, column.name()).isEmpty();
            }
        }
        return new Checks(expressions, anyNew);
    }

    static List<Column> notIgnored(SnapshotTable table, List<Column> columns) {
        List<String> ignored = table.rules().settings().ignoredColumns();
        return columns.stream()
                .filter(column -> ignored.stream().noneMatch(name -> isNamed(table, column, name)))
                .toList();
    }

    /** Users write a column's name with or without the quotes that SQL would need. */
    static boolean isNamed(SnapshotTable table, Column column, String name) {
        return column.name().equals(name)
                || Sql.referredTo(table.workspace().dialect(), List.of(column), name)
                        .isPresent();
    }

    /** These rows with the checked values added. */
    String addedTo(String rows) {
        List<String> items = IntStream.range(0, expressions.size())
                .mapToObj(index -> expressions.get(index) + " as varve__check_" + index)
                .toList();
        return "(select " + Sql.list("*", items) + " from " + rows + " unchecked)";
    }

    /** Whether the condition, which is given the name of a checked value, holds for any of them. */
    String any(UnaryOperator<String> condition) {
        return Sql.anyOf(IntStream.range(0, expressions.size())
                .mapToObj(index -> condition.apply("varve__check_" + index))
                .toList());
    }
}
