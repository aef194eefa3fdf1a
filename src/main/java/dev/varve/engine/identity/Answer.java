package dev.varve.engine.identity;

import dev.varve.engine.invocation.Events;
import dev.varve.format.Json;
import dev.varve.format.RowFormat;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What an {@code identity} command prints: a sentence, and lists of rows that each have their own columns. */
record Answer(String sentence, boolean found, List<Section> sections) {
    /**
     * One list.
     *
     * @param name what programs know it by
     */
    record Section(String name, String title, List<String> columns, List<List<@Nullable Object>> rows) {
        Section first(long limit) {
            return new Section(name, title, columns, rows.subList(0, (int) Math.min(limit, rows.size())));
        }

        List<Map<String, Object>> objects() {
            return RowFormat.objects(columns, rows);
        }
    }

    /** Sentences stay off standard output where a program is to read that. */
    void print(Events events, RowFormat format, long limit) {
        List<Section> shown = sections.stream().map(each -> each.first(limit)).toList();
        List<String> remarks = new ArrayList<>();
        for (Section section : sections) {
            if (section.rows.size() > limit) {
                remarks.add(String.format(
                        Locale.ROOT,
                        "%s: the first %,d of %,d. --limit -1 prints all.",
                        section.title,
                        limit,
                        section.rows.size()));
            }
        }
        events.print(
                switch (format) {
                    case TABLE -> tables(shown, remarks);
                    case JSON -> json(shown);
                    case CSV -> csv(shown);
                });
        if (format != RowFormat.TABLE) {
            events.info(sentence);
            remarks.forEach(events::info);
        }
    }

    private String tables(List<Section> shown, List<String> remarks) {
        List<String> paragraphs = new ArrayList<>(List.of(sentence));
        for (Section section : shown) {
            if (!section.rows.isEmpty()) {
                paragraphs.add(section.title + "\n" + RowFormat.TABLE.render(section.columns, section.rows));
            }
        }
        if (!remarks.isEmpty()) {
            paragraphs.add(String.join("\n", remarks));
        }
        return String.join("\n\n", paragraphs);
    }

    private static String json(List<Section> shown) {
        Map<String, Object> document = new LinkedHashMap<>();
        shown.forEach(section -> document.put(section.name, section.objects()));
        return Json.text(document);
    }

    /** One table with every section's columns, after one that says which section a row is from. */
    private static String csv(List<Section> shown) {
        Set<String> columns = new LinkedHashSet<>(List.of("section"));
        shown.forEach(section -> columns.addAll(section.columns));
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (Section section : shown) {
            for (Map<String, Object> object : section.objects()) {
                object.put("section", section.name);
                List<@Nullable Object> row = new ArrayList<>();
                columns.forEach(column -> row.add(object.get(column)));
                rows.add(row);
            }
        }
        return RowFormat.CSV.render(List.copyOf(columns), rows);
    }
}
