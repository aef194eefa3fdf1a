package dev.varve.contract;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.warehouse.Dialect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The columns and constraints that a relation promises.
 *
 * @param owner the name of the model, for messages
 * @param ownKeys the foreign keys from the table to itself. They stay out of {@code rules} and so of the DDL, because
 *     DuckDB would refuse every row whose parent is written by the same statement
 * @param subset whether the relation may have further columns
 */
public record Contract(
        String owner,
        SourcePosition position,
        List<DeclaredColumn> columns,
        List<Rule> rules,
        List<Rule> ownKeys,
        boolean subset) {

    /** A column of a contract. Its type is text for the warehouse to read. */
    public record DeclaredColumn(
            String name, boolean quoted, @Nullable String type, SourcePosition position) {
        public String sql(Dialect dialect) {
            return quoted ? dialect.quote(name) : name;
        }

        /** Equal to the {@link Contract#storedKey} of the column that the name means. */
        String key(Dialect dialect) {
            return sqlKey(sql(dialect), dialect);
        }
    }

    static String storedKey(String storedName, Dialect dialect) {
        return dialect.identifierKey(storedName, true);
    }

    /** The key of a name as SQL spells it, with or without quotes. */
    static String sqlKey(String name, Dialect dialect) {
        String inner = name.length() > 2 ? name.substring(1, name.length() - 1) : "";
        String mark = dialect.quote("").substring(0, 1);
        String unquoted = inner.replace(mark + mark, mark);
        return dialect.quote(unquoted).equals(name)
                ? dialect.identifierKey(unquoted, true)
                : dialect.identifierKey(name, false);
    }
}
