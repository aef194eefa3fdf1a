package dev.varve.engine.context;

import dev.varve.engine.context.table.TableObject;
import dev.varve.engine.database.AdapterResponse;

/** What a named {@code statement} left for {@code load_result}. The table is empty unless the rows were fetched. */
public record StoredResult(AdapterResponse response, TableObject table) {}
