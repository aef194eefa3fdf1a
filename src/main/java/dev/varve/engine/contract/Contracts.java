package dev.varve.engine.contract;

import dev.varve.contract.RowCheck;
import dev.varve.contract.Shape;
import dev.varve.engine.materialize.Build;
import dev.varve.project.manifest.ColumnInfo;
import dev.varve.project.manifest.Seed;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.RelationName;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Contracts on seeds and snapshots, whose tables are not made from a contract's DDL. */
public final class Contracts {
    private Contracts() {}

    /** Holds the table, as it is about to be committed, to the node's contract. Does nothing without one. */
    public static void verifyStored(Build build, RelationName table) {
        if (build.node().config().contractEnforced()) {
            verifyColumns(build, build.session().columns(table));
            verifyRows(build, build.session().dialect().render(table));
        }
    }

    public static void verifyColumns(Build build, List<Column> columns) {
        if (build.node().config().contractEnforced()) {
            Shape shape = new Shape(ContractReader.read(build), build.session().raw());
            shape.require(
                    shape.againstQuery(columns),
                    "table",
                    "Nothing was changed. Declare every column that the table would have, or promise only some with meta.varve.contract: subset.");
        }
    }

    /** @param rows a table's name as SQL, or a query in parentheses */
    public static void verifyRows(Build build, String rows) {
        if (build.node().config().contractEnforced()) {
            new RowCheck(build.session().raw(), rows, null).requireAll(ContractReader.read(build));
        }
    }

    /** The seed with its contract's types as {@code column_types}, since a CSV file has no types of its own. */
    public static Seed withDeclaredTypes(Seed seed, Dialect dialect) {
        if (!seed.config().contractEnforced()) {
            return seed;
        }
        Map<String, Object> types = new LinkedHashMap<>();
        for (ColumnInfo column : seed.columns().values()) {
            String type = ContractReader.typeOf(seed, column, dialect);
            if (type != null) {
                types.put(column.name(), type);
            }
        }
        types.putAll(seed.config().map("column_types"));
        return seed.withCore(seed.core().withConfig(seed.config().with("column_types", types)));
    }
}
