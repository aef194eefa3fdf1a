package dev.varve.engine.seed.file;

import dev.varve.diagnostic.VarveException;
import dev.varve.project.manifest.NodeConfig;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How to read one seed: dbt's settings, and those under {@code meta.varve} that mend an untidy file.
 *
 * @param headerLine the line that holds the column names, from 1
 */
record SeedOptions(
        String delimiter,
        Map<String, Object> columnTypes,
        long headerLine,
        boolean trim,
        boolean skipBlankRows,
        boolean decimalComma,
        @Nullable DateSpelling dateFormat) {
    static SeedOptions of(NodeConfig config, String file) {
        Map<?, ?> own = config.meta().get("varve") instanceof Map<?, ?> map ? map : Map.of();
        String delimiter = Objects.toString(config.get("delimiter"), ",");
        if (delimiter.length() != 1 || "\"\r\n".contains(delimiter)) {
            throw invalid(
                    file,
                    "delimiter",
                    "one character, and neither a quote nor a line break. A tab is \"\\t\", in double quotes");
        }
        Object headerLine = own.get("header_line") == null ? Long.valueOf(1) : own.get("header_line");
        if (!(headerLine instanceof Long line) || line < 1) {
            throw invalid(file, "meta.varve.header_line", "a line number, from 1");
        }
        Object format = own.get("date_format");
        DateSpelling dates = format == null
                ? null
                : DateSpelling.of(format.toString())
                        .orElseThrow(() -> invalid(
                                file,
                                "meta.varve.date_format",
                                "a format such as '%d/%m/%Y', made of %Y, %y, %m, %b, %B, %d, %H, %I, %M, %S and %p"));
        return new SeedOptions(
                delimiter,
                config.map("column_types"),
                line,
                flag(own, "trim", file),
                flag(own, "skip_blank_rows", file),
                flag(own, "decimal_comma", file),
                dates);
    }

    private static boolean flag(Map<?, ?> settings, String key, String file) {
        Object value = settings.get(key);
        if (value != null && !(value instanceof Boolean)) {
            throw invalid(file, "meta.varve." + key, "true or false");
        }
        return Objects.equals(value, true);
    }

    private static VarveException invalid(String file, String setting, String expected) {
        return SeedErrorCode.SEED_INVALID_SETTING
                .at(file, 0, "The seed's " + setting + " is not valid.", "It must be " + expected + ".")
                .toException();
    }

    /** Whether a setting is in use that only Varve's own reader applies. */
    boolean mendsFile() {
        return headerLine > 1 || trim || skipBlankRows || decimalComma || dateFormat != null;
    }
}
