package dev.varve.project.parse;

import dev.varve.format.Plain;
import dev.varve.project.config.Fields;
import dev.varve.project.manifest.ColumnInfo;
import dev.varve.project.manifest.Properties;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a description and columns into {@link Properties}. */
final class ColumnReader {
    private static final List<String> KEYS = List.of(
            "name",
            "description",
            "data_type",
            "constraints",
            "quote",
            "meta",
            "tags",
            "config",
            "granularity",
            "data_tests",
            "tests",
            "docs");
    static final List<String> GRANULARITIES = List.of(
            "nanosecond",
            "microsecond",
            "millisecond",
            "second",
            "minute",
            "hour",
            "day",
            "week",
            "month",
            "quarter",
            "year");

    private final Workspace workspace;
    private final ProjectFile file;
    private final boolean enabled;

    /** A reader for one resource that the file describes. */
    ColumnReader(Workspace workspace, ProjectFile file, boolean enabled) {
        this.workspace = workspace;
        this.file = file;
        this.enabled = enabled;
    }

    Properties properties(Fields described, List<Fields> columns, @Nullable String patchPath) {
        Map<String, ColumnInfo> byName = new LinkedHashMap<>();
        for (Fields item : columns) {
            ColumnInfo column = column(item);
            byName.put(column.name(), column);
        }
        Descriptions.Text description = workspace.descriptions().of(described, file.packageName(), enabled);
        return new Properties(
                description.text(),
                Collections.unmodifiableMap(byName),
                description.docBlocks(),
                patchPath,
                described.position());
    }

    private ColumnInfo column(Fields item) {
        String name = new Fields(item.values(), "a column of " + item.subject()).name();
        Fields fields = new Fields(item.values(), "column '" + name + "' of " + item.subject());
        Map<String, Object> extra = new LinkedHashMap<>();
        fields.values().forEach((key, value) -> {
            if (!KEYS.contains(key) && !key.equals("doc_blocks")) {
                extra.put(key, value);
            }
        });
        if (!extra.isEmpty() && file.isInRootProject()) {
            fields.warnOfMisspellings(KEYS, "CustomKeyInObjectDeprecation", workspace.warnings());
        }
        Map<String, Object> meta = Setting.merge(
                fields.mapping("meta").values(),
                fields.mapping("config").mapping("meta").values());
        List<String> tags = tags(fields);
        Descriptions.Text description = workspace.descriptions().of(fields, file.packageName(), enabled);
        return new ColumnInfo(
                name,
                description.text(),
                fields.text("data_type"),
                Contracts.constraints(fields),
                fields.flag("quote"),
                meta,
                tags,
                Plain.mapOf("meta", meta, "tags", tags),
                fields.choice("granularity", GRANULARITIES),
                description.docBlocks(),
                extra,
                fields.position());
    }

    /** The tags beside {@code config} and within it. */
    static List<String> tags(Fields fields) {
        Set<String> tags = new LinkedHashSet<>(fields.texts("tags"));
        tags.addAll(fields.mapping("config").texts("tags"));
        return List.copyOf(tags);
    }
}
