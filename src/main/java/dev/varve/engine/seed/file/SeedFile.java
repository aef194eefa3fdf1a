package dev.varve.engine.seed.file;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.SourcePosition;
import dev.varve.engine.seed.file.SeedRows.Row;
import dev.varve.project.manifest.Seed;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.WarehouseErrorCode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A seed's file after one pass over it, which settles its columns. Its rows are read again when they are wanted. */
public final class SeedFile {
    private final Path path;
    private final String name;
    private final SeedOptions options;
    private final SeedLayout layout;
    private final List<SeedColumn> columns = new ArrayList<>();
    private final boolean regular;
    private long rowCount;

    private SeedFile(Seed seed, Dialect dialect) {
        path = seed.file();
        name = seed.originalFilePath();
        options = SeedOptions.of(seed.config(), name);
        try (SeedRows rows = new SeedRows(path, name, options)) {
            layout = new SeedLayout(name, options, rows);
            refuseNamesCutAlike(dialect);
            for (String column : layout.names()) {
                columns.add(new SeedColumn(column, options, dialect));
            }
            for (Row row : layout.openingRows()) {
                observe(row);
            }
            while (rows.hasNext()) {
                observe(rows.next());
            }
            regular = rows.isRegular();
        }
    }

    public static SeedFile scan(Seed seed, Dialect dialect) {
        return new SeedFile(seed, dialect);
    }

    /** A single long name is cut, as it is under dbt. */
    private void refuseNamesCutAlike(Dialect dialect) {
        Map<String, String> byKey = new HashMap<>();
        for (String column : layout.names()) {
            String key = dialect.identifierKey(column, true);
            String other = byKey.put(key, column);
            if (other != null && !other.equalsIgnoreCase(column)) {
                throw Diagnostic.of(
                                WarehouseErrorCode.IDENTIFIER_TOO_LONG,
                                "The columns '" + other + "' and '" + column + "' are alike in their first "
                                        + dialect.maxIdentifierBytes()
                                        + " bytes, which is all that the warehouse keeps.")
                        .at(SourcePosition.of(name))
                        .withHint("Shorten one of them in the header.")
                        .toException();
            }
        }
    }

    private void observe(Row row) {
        layout.observe(row);
        for (int i = 0; i < row.cells().size(); i++) {
            columns.get(i).observe(row.cell(i), row.line());
        }
        rowCount++;
    }

    public Path path() {
        return path;
    }

    /** The path as messages show it. */
    public String name() {
        return name;
    }

    public String delimiter() {
        return options.delimiter();
    }

    public List<SeedColumn> columns() {
        return columns;
    }

    public List<String> columnNames() {
        return layout.names();
    }

    /** Counts empty lines too, as dbt does. */
    public long rowCount() {
        return rowCount;
    }

    /** Starts a pass over the rows after the header. */
    public SeedRows open() {
        SeedRows rows = new SeedRows(path, name, options);
        if (rows.hasNext()) {
            rows.next();
        }
        return rows;
    }

    /** The first rows as plain values, for templates and for display. */
    public List<List<@Nullable Object>> values(long maxRows) {
        List<List<@Nullable Object>> values = new ArrayList<>();
        try (SeedRows rows = open()) {
            while (values.size() < maxRows && rows.hasNext()) {
                Row row = rows.next();
                List<@Nullable Object> cells = new ArrayList<>();
                for (SeedColumn column : columns) {
                    cells.add(column.value(row.cell(cells.size())));
                }
                values.add(cells);
            }
        }
        return values;
    }

    /** Whether a database's own CSV reader can take the file as it is. */
    public boolean isPlain() {
        for (SeedColumn column : columns) {
            if (!column.isText() && column.oddities().needsRespelling) {
                return false;
            }
        }
        return regular && !options.mendsFile() && !layout.hasShortRows();
    }

    /** Fails on a number such as {@code 1,5} or {@code 50%}, for callers that must not guess what it means. */
    public void refuseDecoratedNumbers() {
        for (SeedColumn column : columns) {
            SeedColumn.Sample number = column.oddities().decorated;
            if (number != null && column.reading() == Reading.NUMBER && !options.decimalComma()) {
                throw SeedErrorCode.SEED_INVALID_VALUE
                        .at(
                                name,
                                number.line(),
                                "'" + number.text() + "' in column " + column.name() + " is not a plain number.",
                                "If its comma is a decimal mark, set meta.varve.decimal_comma: true. To drop thousands separators and currency and percent signs, set fast: false. To keep it as it is, make it text in column_types.")
                        .toException();
            }
        }
    }

    /** What loads as it does in dbt, but looks misread. */
    public List<Diagnostic> warnings(boolean quotesColumns, boolean skipsEmptyLines) {
        Optional<Diagnostic> header = layout.misreadHeader();
        if (header.isPresent()) {
            return List.of(header.get());
        }
        List<Diagnostic> warnings = layout.warnings(quotesColumns, skipsEmptyLines);
        warnings.addAll(new ValueWarnings(name, options).of(columns));
        return warnings;
    }
}
