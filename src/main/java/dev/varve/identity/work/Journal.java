package dev.varve.identity.work;

import dev.varve.diagnostic.VarveException;
import dev.varve.identity.IdentityErrorCode;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.WarehouseErrorCode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * The version that each of a model's tables had before a run changed it. It is a table of its own, which stands for as
 * long as the changes are incomplete. One without versions is that of a run that starts over.
 *
 * @param versions by the tables' identifiers
 */
record Journal(Map<String, Long> versions) {
    static final Journal OF_REBUILD = new Journal(Map.of());

    static Journal of(Lake lake, List<RelationName> tables) {
        Map<String, Long> versions = new LinkedHashMap<>();
        tables.forEach(table -> versions.put(table.identifier(), lake.version(table)));
        return new Journal(versions);
    }

    static Journal read(Lake lake, RelationName name) {
        Map<String, Long> versions = new LinkedHashMap<>();
        lake.session()
                .query("select table_name, version from " + lake.render(name) + " where table_name is not null")
                .rows()
                .forEach(row -> versions.put(String.valueOf(row.get(0)), Long.valueOf(String.valueOf(row.get(1)))));
        return new Journal(versions);
    }

    void write(Lake lake, RelationName name) {
        Dialect dialect = lake.session().dialect();
        StringJoiner rows = new StringJoiner(", ").add("(cast(null as string), cast(null as bigint))");
        versions.forEach((table, version) -> rows.add("(" + dialect.literal(table) + ", " + version + ")"));
        lake.session()
                .execute("create or replace table %s %s as select * from (values %s) as journal (table_name, version)"
                        .formatted(lake.render(name), lake.format().clause(), rows));
    }

    /** Takes every table back to its version. Doing so twice does no harm. */
    void undo(Lake lake) {
        TableFormat format = lake.storedFormat();
        versions.forEach((identifier, version) -> {
            String table = lake.render(lake.owner().withIdentifier(identifier));
            try {
                if (lake.version(lake.owner().withIdentifier(identifier)) != version) {
                    format.restore(lake.session(), table, version);
                }
            } catch (VarveException failure) {
                throw failure.diagnostic().code() == WarehouseErrorCode.DATABASE_ERROR
                        ? cannotUndo(table, version, failure)
                        : failure;
            }
        });
    }

    private static VarveException cannotUndo(String table, long version, VarveException cause) {
        return IdentityErrorCode.IDENTITY_STATE_MISSING.error(
                "A run did not finish, and " + table + " cannot be taken back to its version " + version + ": "
                        + cause.diagnostic().message(),
                "If that version has expired, read all events again with --full-refresh --select package:snowplow_identities.");
    }
}
