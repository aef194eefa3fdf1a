package dev.varve.format;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** The ways in which a command prints rows of plain values. */
public enum RowFormat {
    /** Aligned columns for people, one line a row. */
    TABLE,
    /** One list of objects. */
    JSON,
    /** With a header. A text that a spreadsheet would run as a formula gets an apostrophe in front. */
    CSV;

    /** Where the list separator is a semicolon, a spreadsheet also starts a cell in the middle of one of ours. */
    private static final Pattern FORMULA_START =
            Pattern.compile("(?<![^;\\t\\r\\n])(?=[ \"]*[-=+@＝＋－＠])|^(?=[\\t\\r])");

    /** The format that {@code --output} names. */
    public static RowFormat named(String name) {
        return valueOf(name.toUpperCase(Locale.ROOT));
    }

    /** The rows as text, without a closing line break. */
    public String render(List<String> columns, List<? extends List<?>> rows) {
        return switch (this) {
            case TABLE -> table(columns, rows);
            case JSON -> Json.text(objects(columns, rows));
            case CSV -> csv(columns, rows);
        };
    }

    /** Each row by column name. A repeated name is numbered, so that no value is lost. */
    public static List<Map<String, Object>> objects(List<String> columns, List<? extends List<?>> rows) {
        Set<String> keys = new LinkedHashSet<>();
        for (String column : columns) {
            String key = column;
            for (int copy = 2; !keys.add(key); copy++) {
                key = column + "_" + copy;
            }
        }
        List<Map<String, Object>> objects = new ArrayList<>();
        for (List<?> row : rows) {
            Map<String, Object> object = new LinkedHashMap<>();
            for (String key : keys) {
                object.put(key, row.get(object.size()));
            }
            objects.add(object);
        }
        return objects;
    }

    private static String table(List<String> columns, List<? extends List<?>> rows) {
        List<StringBuilder> lines = new ArrayList<>();
        for (int line = 0; line < rows.size() + 2; line++) {
            lines.add(new StringBuilder("|"));
        }
        for (int column = 0; column < columns.size(); column++) {
            List<String> cells = new ArrayList<>(List.of(printable(columns.get(column)), ""));
            boolean numbers = !rows.isEmpty();
            for (List<?> row : rows) {
                Object value = row.get(column);
                numbers &= value == null || value instanceof Number;
                cells.add(printable(text(value)));
            }
            int width = cells.stream().mapToInt(RowFormat::width).max().orElse(0);
            cells.set(1, "-".repeat(width));
            for (int line = 0; line < cells.size(); line++) {
                String cell = cells.get(line);
                String padding = " ".repeat(width - width(cell));
                lines.get(line)
                        .append(' ')
                        .append(numbers ? padding + cell : cell + padding)
                        .append(" |");
            }
        }
        return String.join("\n", lines);
    }

    private static int width(String cell) {
        return cell.codePointCount(0, cell.length());
    }

    /** Data must neither break the table's lines nor steer the terminal. */
    private static String printable(String cell) {
        StringBuilder shown = new StringBuilder();
        for (int i = 0; i < cell.length(); i++) {
            char c = cell.charAt(i);
            switch (c) {
                case '\n' -> shown.append("\\n");
                case '\r' -> shown.append("\\r");
                case '\t' -> shown.append("\\t");
                default ->
                    shown.append(
                            Character.isISOControl(c) ? "\\x" + HexFormat.of().toHexDigits((byte) c) : c);
            }
        }
        return shown.toString();
    }

    private static String csv(List<String> columns, List<? extends List<?>> rows) {
        StringJoiner lines = new StringJoiner("\n").add(csvLine(columns));
        for (List<?> row : rows) {
            lines.add(csvLine(row));
        }
        return lines.toString();
    }

    private static String csvLine(List<?> row) {
        Object[] cells = new Object[row.size()];
        for (int i = 0; i < cells.length; i++) {
            String cell = text(row.get(i));
            cells[i] = row.get(i) instanceof Number
                    ? cell
                    : FORMULA_START.matcher(cell).replaceAll("'");
        }
        return CSVFormat.RFC4180.format(cells);
    }

    /** One value as a table or a CSV file shows it. */
    public static String text(@Nullable Object value) {
        if (value == null) {
            return "";
        }
        if (value instanceof BigDecimal decimal) {
            return decimal.toPlainString();
        }
        if (value instanceof Double number && Math.abs(number) >= 1e-6 && Math.abs(number) < 1e16) {
            return BigDecimal.valueOf(number).toPlainString();
        }
        if (value instanceof LocalDateTime moment) {
            return moment.toLocalDate() + " " + text(moment.toLocalTime());
        }
        if (value instanceof OffsetDateTime moment) {
            return text(moment.toLocalDateTime())
                    + (moment.getOffset().equals(ZoneOffset.UTC)
                            ? "+00:00"
                            : moment.getOffset().getId());
        }
        if (value instanceof LocalTime time) {
            return time.toString().length() == "00:00".length() ? time + ":00" : time.toString();
        }
        if (value instanceof byte[] bytes) {
            return "\\x" + HexFormat.of().formatHex(bytes);
        }
        return value instanceof List || value instanceof Map ? Json.text(value) : value.toString();
    }
}
