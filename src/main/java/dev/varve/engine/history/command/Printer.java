package dev.varve.engine.history.command;

import dev.varve.engine.invocation.Invocation;
import dev.varve.format.Plain;
import dev.varve.format.RowFormat;
import dev.varve.history.Listing;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Prints what a reading command found, in the form that {@code --output} asks for. */
record Printer(Invocation invocation) {
    RowFormat format() {
        return RowFormat.named(invocation.flags().requiredText(HistoryFlags.OUTPUT));
    }

    void rows(List<String> columns, List<? extends List<?>> rows) {
        invocation.events().print(format().render(columns, rows));
    }

    /** A sentence beside the rows. It stays off standard output where a program is to read that. */
    void remark(String text) {
        if (format() == RowFormat.TABLE) {
            invocation.events().print(text);
        } else {
            invocation.events().info(text);
        }
    }

    void values(Listing listing) {
        rows(
                listing.columns(),
                listing.entries().stream().map(Listing.Entry::values).toList());
    }

    /** Each row followed by the kind of its change, and by what changed. */
    void changes(Listing listing) {
        List<String> columns = new ArrayList<>(listing.columns());
        columns.addAll(List.of("change", "differences"));
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (Listing.Entry entry : listing.entries()) {
            List<@Nullable Object> row = new ArrayList<>(entry.values());
            row.add(entry.change().name().toLowerCase(Locale.ROOT));
            row.add(format() == RowFormat.JSON ? byColumn(entry) : inWords(entry));
            rows.add(row);
        }
        rows(columns, rows);
    }

    private static Map<String, Object> byColumn(Listing.Entry entry) {
        Map<String, Object> differences = new LinkedHashMap<>();
        entry.differences()
                .forEach(
                        each -> differences.put(each.column(), Plain.mapOf("from", each.before(), "to", each.after())));
        return differences;
    }

    private static String inWords(Listing.Entry entry) {
        return entry.differences().stream()
                .map(each -> each.column() + ": " + word(each.before()) + " -> " + word(each.after()))
                .collect(Collectors.joining("; "));
    }

    private static String word(@Nullable Object value) {
        return value == null ? "null" : RowFormat.text(value);
    }
}
