package dev.varve.project.parse;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.diagnostic.Suggestions;
import dev.varve.format.Plain;
import dev.varve.jinja.Values;
import dev.varve.project.config.Fields;
import dev.varve.project.config.ProjectErrorCode;
import dev.varve.project.config.TextFiles;
import dev.varve.project.manifest.Seed;
import dev.varve.project.manifest.UnitTest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** Reads the rows of a unit test, from its own YAML, a fixture file or a seed. */
final class Fixtures {
    private final Map<String, ProjectFile> files = new HashMap<>();

    Fixtures(List<ProjectFile> fixtureFiles) {
        for (ProjectFile file : fixtureFiles) {
            ProjectFile earlier = files.put(file.packageName() + "." + file.stem(), file);
            if (earlier != null) {
                throw ProjectErrorCode.DUPLICATE_NAME.error(
                        file.position(1),
                        "The fixture '" + file.stem() + "' is also in " + earlier.shownAs(),
                        "Rename one of the files.");
            }
        }
    }

    /**
     * The fixture of an input or of the expected result.
     *
     * @param seed the input, if it is a seed, whose file gives the rows when none are written
     */
    UnitTest.Fixture read(Fields fields, String packageName, @Nullable Seed seed) {
        String format = Objects.requireNonNullElse(fields.choice("format", List.of("dict", "csv", "sql")), "dict");
        String name = fields.text("fixture");
        SourcePosition position = fields.position();
        List<Map<String, Object>> rows = new ArrayList<>();
        if (!format.equals("dict")) {
            ProjectFile file = name == null ? null : file(fields, packageName + "." + name, format);
            String text =
                    file == null ? fields.requiredText("rows") : file.read().strip();
            if (format.equals("sql")) {
                return new UnitTest.Fixture(format, List.of(), text, name, position);
            }
            rows = csv(text, ",", file == null ? fields.position("rows") : file.position(1));
        } else if (name != null) {
            throw fields.invalid(
                    ProjectErrorCode.INVALID_UNIT_TEST,
                    "fixture",
                    "needs a format",
                    "Add 'format: csv' or 'format: sql'.");
        } else if (seed != null && !fields.has("rows")) {
            rows = csv(
                    TextFiles.read(seed.file(), seed.position().file()),
                    Values.str(seed.config().get("delimiter")),
                    seed.position());
        } else {
            fields.required("rows");
            for (Object row : fields.list("rows")) {
                if (!(row instanceof Map)) {
                    throw fields.invalid(
                            ProjectErrorCode.INVALID_UNIT_TEST,
                            "rows",
                            "must list mappings",
                            "Write each row as '- {id: 1, name: Ada}'.");
                }
                rows.add(Plain.map(row));
            }
        }
        moveFullRowFirst(rows);
        return new UnitTest.Fixture(format, rows, null, name, position);
    }

    private ProjectFile file(Fields fields, String key, String format) {
        ProjectFile file = files.get(key);
        if (file == null || !file.hasExtension("." + format)) {
            String name = fields.requiredText("fixture");
            List<String> known =
                    files.values().stream().map(ProjectFile::stem).sorted().toList();
            throw fields.invalid(
                    ProjectErrorCode.INVALID_UNIT_TEST,
                    "fixture",
                    "names the file " + name + "." + format + ", which does not exist",
                    Suggestions.hint(name, known, "Put it in tests/fixtures."));
        }
        return file;
    }

    /** An empty or missing value is null. */
    private static List<Map<String, Object>> csv(String text, String delimiter, SourcePosition position) {
        List<Map<String, Object>> rows = new ArrayList<>();
        try (CSVParser parser = CSVParser.parse(
                text,
                CSVFormat.DEFAULT
                        .builder()
                        .setDelimiter(delimiter)
                        .setTrailingData(true)
                        .get())) {
            List<CSVRecord> records = parser.getRecords();
            for (CSVRecord line : records.subList(Math.min(1, records.size()), records.size())) {
                CSVRecord header = records.get(0);
                if (line.size() > header.size()) {
                    throw ProjectErrorCode.INVALID_UNIT_TEST.error(
                            position,
                            "Row " + (rows.size() + 1) + " of this fixture has more values than its header has names",
                            "Put quotes around a value that contains a comma.");
                }
                Map<String, Object> row = new LinkedHashMap<>();
                for (int i = 0; i < header.size(); i++) {
                    row.put(header.get(i), i < line.size() && !line.get(i).isEmpty() ? line.get(i) : null);
                }
                rows.add(row);
            }
        } catch (IOException | UncheckedIOException e) {
            throw ProjectErrorCode.INVALID_UNIT_TEST.error(
                    position, "This fixture is not valid CSV", "Look for a quote that is never closed.");
        }
        return rows;
    }

    /** Some warehouses take a union's types from its first row. dbt's manifest has this order too. */
    private static void moveFullRowFirst(List<Map<String, Object>> rows) {
        for (int i = 0; i < rows.size(); i++) {
            if (!rows.get(i).containsValue(null)) {
                Collections.swap(rows, 0, i);
                return;
            }
        }
    }
}
