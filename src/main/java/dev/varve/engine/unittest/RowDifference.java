package dev.varve.engine.unittest;

import dev.varve.format.RowFormat;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Compares two lists of rows whatever their order, counting repeats, and shows what differs. */
final class RowDifference {
    private static final int MAX_ROWS_SHOWN = 50;

    private final List<String> columns;
    private final List<List<@Nullable Object>> missing = new ArrayList<>();
    private final List<List<@Nullable Object>> unexpected = new ArrayList<>();
    private final int matched;

    RowDifference(List<String> columns, List<List<@Nullable Object>> expected, List<List<@Nullable Object>> actual) {
        this.columns = columns;
        collectUnmatched(expected, actual, missing);
        collectUnmatched(actual, expected, unexpected);
        this.matched = expected.size() - missing.size();
    }

    private static void collectUnmatched(
            List<List<@Nullable Object>> rows,
            List<List<@Nullable Object>> others,
            List<List<@Nullable Object>> unmatched) {
        Map<@Nullable Object, Integer> available = new HashMap<>();
        for (List<@Nullable Object> other : others) {
            available.merge(comparable(other), 1, Integer::sum);
        }
        for (List<@Nullable Object> row : rows) {
            if (available.merge(comparable(row), -1, Integer::sum) < 0) {
                unmatched.add(row);
            }
        }
    }

    /** A form of the value under which 1.50 equals 1.5, and bytes equal the same bytes. */
    private static @Nullable Object comparable(@Nullable Object value) {
        if (value instanceof BigDecimal decimal) {
            return decimal.stripTrailingZeros();
        } else if (value instanceof Double number && number == 0) {
            return 0.0;
        } else if (value instanceof byte[] bytes) {
            return ByteBuffer.wrap(bytes);
        } else if (value instanceof List<?> list) {
            return list.stream().map(RowDifference::comparable).toList();
        } else if (value instanceof Map<?, ?> map) {
            Map<@Nullable Object, @Nullable Object> copy = new HashMap<>();
            map.forEach((key, element) -> copy.put(key, comparable(element)));
            return copy;
        }
        return value;
    }

    boolean isEmpty() {
        return missing.isEmpty() && unexpected.isEmpty();
    }

    /** A table in which each missing row is followed by the unexpected row that is most like it. */
    String render() {
        List<List<@Nullable Object>> lines = new ArrayList<>();
        List<List<@Nullable Object>> unpaired = new ArrayList<>(unexpected);
        for (List<@Nullable Object> row : missing.subList(0, Math.min(missing.size(), MAX_ROWS_SHOWN))) {
            lines.add(line("expected", row));
            int closest = closest(row, unpaired);
            if (closest >= 0) {
                lines.add(line("actual", unpaired.remove(closest)));
            }
        }
        unpaired.forEach(row -> lines.add(line("actual", row)));
        List<String> header = new ArrayList<>(List.of("only in"));
        header.addAll(columns);
        int shown = Math.min(lines.size(), MAX_ROWS_SHOWN);
        int hidden = missing.size() + unexpected.size() - shown;
        return "The model's rows differ from the expected ones: " + missing.size() + " missing, " + unexpected.size()
                + " unexpected, " + matched + " matching.\n\n"
                + RowFormat.TABLE.render(header, lines.subList(0, shown))
                + (hidden == 0 ? "" : "\n... and " + hidden + " more");
    }

    /** The candidate that shares most values with the row, or -1 if none shares any. */
    private static int closest(List<@Nullable Object> row, List<List<@Nullable Object>> candidates) {
        int closest = -1;
        int mostShared = 0;
        for (int index = 0; index < candidates.size(); index++) {
            int shared = 0;
            for (int column = 0; column < row.size(); column++) {
                shared += Objects.equals(
                                comparable(row.get(column)),
                                comparable(candidates.get(index).get(column)))
                        ? 1
                        : 0;
            }
            if (shared > mostShared) {
                closest = index;
                mostShared = shared;
            }
        }
        return closest;
    }

    private static List<@Nullable Object> line(String side, List<@Nullable Object> row) {
        List<@Nullable Object> line = new ArrayList<>(List.of(side));
        for (Object value : row) {
            // A difference must not be invisible.
            boolean unclear = value instanceof String text
                    && (text.isEmpty() || text.equals("null") || !text.equals(text.strip()));
            line.add(value == null ? "null" : unclear ? "'" + value + "'" : value);
        }
        return line;
    }
}
