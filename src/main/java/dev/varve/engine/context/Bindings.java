package dev.varve.engine.context;

import dev.varve.jinja.Values;
import dev.varve.warehouse.Dialect;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts the values of {@code adapter.add_query(sql, bindings=…)} into the SQL, as literals. */
final class Bindings {
    /** What {@code get_binding_char()} gives. */
    static final String MARK = "%s";

    private Bindings() {}

    /** The marks are {@code %s}, or {@code ?} in SQL that has none of those. One inside quotes is text. */
    static String fill(String sql, List<@Nullable Object> values, Dialect dialect) {
        List<String> pieces = split(sql, MARK);
        if (pieces.size() == 1) {
            pieces = values.isEmpty() ? pieces : split(sql, "?");
        }
        if (pieces.size() != values.size() + 1) {
            throw ContextErrorCode.INVALID_VALUE.error(
                    "The SQL has " + (pieces.size() - 1) + " placeholder(s) for " + values.size() + " binding(s)",
                    null);
        }
        StringBuilder filled = new StringBuilder(pieces.get(0));
        for (int i = 0; i < values.size(); i++) {
            filled.append(dialect.literal(Values.plain(values.get(i)))).append(pieces.get(i + 1));
        }
        return filled.toString();
    }

    private static List<String> split(String sql, String mark) {
        List<String> pieces = new ArrayList<>();
        int start = 0;
        char quote = 0;
        for (int i = 0; i < sql.length(); i++) {
            char c = sql.charAt(i);
            if (quote != 0) {
                quote = c == quote ? 0 : quote;
            } else if (c == '\'' || c == '"') {
                quote = c;
            } else if (sql.startsWith(mark, i)) {
                pieces.add(sql.substring(start, i));
                start = i + mark.length();
            }
        }
        pieces.add(sql.substring(start));
        return pieces;
    }
}
