package dev.varve.engine.context.table;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.Values;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Draws a table in Markdown's style, as {@code print_table()} does, within the given limits. */
record TextTable(int maxRows, int maxColumns, int maxWidth, int maxPrecision) {
    private static final int ANY = Integer.MAX_VALUE;
    private static final String MORE = "...";

    static final TextTable WHOLE = new TextTable(ANY, ANY, ANY, ANY);

    /** The heading and cells of one column. */
    private record Strip(List<String> lines, boolean alignLeft) {
        int width() {
            return lines.stream().mapToInt(String::length).max().orElse(0);
        }
    }

    static TextTable of(Arguments arguments) {
        Parameters given = arguments.bind(
                "print_table", "max_rows", "max_columns", "output", "max_column_width", "locale", "max_precision");
        return new TextTable(
                limit(given, "max_rows", 20),
                limit(given, "max_columns", 6),
                limit(given, "max_column_width", 20),
                limit(given, "max_precision", 3));
    }

    /** None lifts a limit. */
    private static int limit(Parameters given, String name, int fallback) {
        return given.has(name) ? (int) Math.max(0, Math.min(ANY, given.integer(name, ANY))) : fallback;
    }

    String draw(TableObject table) {
        int shownRows = Math.min(maxRows, table.length());
        boolean moreRows = shownRows < table.length();
        List<Strip> strips = new ArrayList<>();
        for (TableColumn column : table.columns()) {
            if (strips.size() > maxColumns) {
                break;
            }
            List<String> lines = lines(column, shownRows);
            if (strips.size() == maxColumns) {
                lines.replaceAll(line -> MORE);
            }
            if (moreRows) {
                lines.add(MORE);
            }
            strips.add(new Strip(lines, column.type() == DataType.TEXT));
        }
        return join(strips, shownRows + (moreRows ? 2 : 1));
    }

    private List<String> lines(TableColumn column, int rows) {
        List<@Nullable Object> cells = column.values().subList(0, rows);
        int places = 0;
        for (Object cell : cells) {
            if (cell instanceof BigDecimal number) {
                places = Math.max(places, number.stripTrailingZeros().scale());
            }
        }
        List<String> lines = new ArrayList<>();
        lines.add(shortened(column.name()));
        for (Object cell : cells) {
            lines.add(shortened(cell instanceof BigDecimal number ? decimal(number, places) : text(cell)));
        }
        return lines;
    }

    private String decimal(BigDecimal number, int places) {
        int shown = Math.min(places, maxPrecision);
        return String.format(Locale.US, "%,." + shown + "f", number.setScale(shown, RoundingMode.HALF_EVEN))
                + (shown < places ? "…" : "");
    }

    private static String text(@Nullable Object cell) {
        return cell == null ? "" : Values.str(cell);
    }

    private String shortened(String text) {
        return text.length() <= maxWidth ? text : text.substring(0, Math.max(0, maxWidth - MORE.length())) + MORE;
    }

    private static String join(List<Strip> strips, int height) {
        int[] widths = strips.stream().mapToInt(Strip::width).toArray();
        StringJoiner drawing = new StringJoiner("\n");
        for (int line = 0; line < height; line++) {
            StringJoiner cells = new StringJoiner(" | ", "| ", " |");
            StringJoiner rule = new StringJoiner(" | ", "| ", " |");
            for (int i = 0; i < widths.length; i++) {
                String cell = strips.get(i).lines().get(line);
                String padding = " ".repeat(widths[i] - cell.length());
                cells.add(strips.get(i).alignLeft() ? cell + padding : padding + cell);
                rule.add("-".repeat(widths[i]));
            }
            drawing.add(line == 0 ? cells + "\n" + rule : cells.toString());
        }
        return drawing.toString();
    }
}
