package dev.varve.engine.context;

import dev.varve.engine.context.table.TableObject;
import dev.varve.engine.database.AdapterResponse;
import dev.varve.format.Plain;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The results that one node's statements have stored, by name. */
final class StoredResults {
    private final SharedContext shared;
    private final Map<String, StoredResult> results = new HashMap<>();

    StoredResults(SharedContext shared) {
        this.shared = shared;
    }

    @Nullable
    StoredResult get(String name) {
        return results.get(name);
    }

    void put(String name, AdapterResponse response, @Nullable Object table) {
        results.put(name, new StoredResult(response, table instanceof TableObject rows ? rows : emptyTable()));
    }

    TableObject emptyTable() {
        return new TableObject(List.of(), List.of(), shared.tableOutput());
    }

    /** {@code load_result(name)}. */
    @Nullable
    Object load(Arguments arguments) {
        StoredResult result =
                get(Values.str(arguments.bind("load_result", "name").get("name")));
        if (result == null) {
            return null;
        }
        TableObject table = result.table();
        return Plain.mapOf("response", new ResponseObject(result.response()), "data", table.rows(), "table", table);
    }

    /** {@code store_result(name, response, agate_table)}. */
    Object store(Arguments arguments) {
        Parameters given = arguments.bind("store_result", "name", "response", "agate_table");
        Object response = given.get("response");
        put(
                Values.str(given.get("name")),
                response instanceof ResponseObject object
                        ? object.response()
                        : AdapterResponse.of(Values.str(response)),
                given.get("agate_table", null));
        return "";
    }

    /** {@code store_raw_result(name, message, code, rows_affected, agate_table)}. */
    Object storeRaw(Arguments arguments) {
        Parameters given =
                arguments.bind("store_raw_result", "name", "message", "code", "rows_affected", "agate_table");
        Object code = given.get("code", null);
        String rows = Values.str(given.get("rows_affected", null));
        AdapterResponse response = new AdapterResponse(
                Values.str(given.get("message", null)),
                code == null ? null : Values.str(code),
                rows.matches("-?\\d{1,18}") ? Long.valueOf(rows) : null);
        put(Values.str(given.get("name")), response, given.get("agate_table", null));
        return "";
    }
}
