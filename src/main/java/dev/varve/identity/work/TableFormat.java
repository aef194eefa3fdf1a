package dev.varve.identity.work;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.warehouse.Session;
import java.util.Locale;

/** The formats in which each change to a table is one commit, and leaves a version to go back to. */
enum TableFormat {
    ICEBERG {
        /** The procedure belongs to the table's catalog, which only its description is sure to name. */
        @Override
        void restore(Session session, String table, long version) {
            String fullName = session.query("describe table extended " + table).rows().stream()
                    .filter(row -> "Name".equals(row.get(0)))
                    .map(row -> String.valueOf(row.get(1)))
                    .reduce((column, detail) -> detail)
                    .orElseThrow();
            session.execute("call %s.system.set_current_snapshot(%s, %s)"
                    .formatted(
                            fullName.substring(0, fullName.indexOf('.')),
                            session.dialect().literal(fullName),
                            version));
        }
    },
    DELTA {
        @Override
        void restore(Session session, String table, long version) {
            session.execute("restore table " + table + " to version as of " + version);
        }
    };

    /** Fails with {@code NOT_SUPPORTED} for any other format. */
    static TableFormat named(String name) {
        for (TableFormat format : values()) {
            if (format.name().equalsIgnoreCase(name)) {
                return format;
            }
        }
        throw Diagnostic.of(
                        StandardErrorCode.NOT_SUPPORTED,
                        "The identity tables cannot be kept in the format '" + name + "'. Nothing was changed.")
                .withHint(
                        "Set +file_format: iceberg or delta for snowplow_identities under models: in dbt_project.yml.")
                .toException();
    }

    String clause() {
        return "using " + name().toLowerCase(Locale.ROOT);
    }

    abstract void restore(Session session, String table, long version);
}
