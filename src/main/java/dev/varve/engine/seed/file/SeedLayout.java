package dev.varve.engine.seed.file;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.engine.seed.file.SeedRows.Row;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The shape of a seed's file: its header, its first rows, and the rows that do not match the header. */
final class SeedLayout {
    private static final int OPENING_ROWS = 12;
    private static final int MOST_COLUMNS = 10_000;
    private static final Map<String, String> SEPARATORS =
            new TreeMap<>(Map.of(",", "commas", ";", "semicolons", "\t", "tabs", "|", "bars"));

    private final String file;
    private final SeedOptions options;
    private final Row header;
    private final List<Row> opening = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private @Nullable Row firstBlank;
    private @Nullable Row firstShort;
    private @Nullable Row firstEmptyLine;

    /** Takes the header and the rows after it that tell most about the file, leaving {@code rows} after those. */
    SeedLayout(String file, SeedOptions options, SeedRows rows) {
        this.file = file;
        this.options = options;
        while (opening.size() < OPENING_ROWS && rows.hasNext()) {
            opening.add(rows.next());
        }
        if (opening.stream().allMatch(Row::isEmptyLine)) {
            throw SeedErrorCode.SEED_MALFORMED
                    .at(
                            file,
                            0,
                            "The seed " + file + " has no header.",
                            "Give it a first line with the names of its columns.")
                    .toException();
        }
        header = opening.get(0);
        if (String.join("", header.cells()).indexOf('\0') >= 0) {
            throw SeedRows.notUtf8(file).toException();
        }
        int width = (header.isEmptyLine() ? opening.get(1) : header).cells().size();
        if (width > MOST_COLUMNS) {
            throw SeedErrorCode.SEED_MALFORMED
                    .at(
                            file,
                            header.line(),
                            "The header has more than " + MOST_COLUMNS + " columns.",
                            "Put each row on a line of its own.")
                    .toException();
        }
        Set<String> taken = new HashSet<>();
        for (int i = 0; i < width; i++) {
            // As in dbt, a column without a name gets a letter, and a repeated name a number.
            String base =
                    header.cell(i).isEmpty() ? Character.toString('a' + i % 26).repeat(i / 26 + 1) : header.cell(i);
            String name = base;
            for (int copy = 2; !taken.add(name); copy++) {
                name = base + "_" + copy;
            }
            names.add(name);
        }
    }

    List<String> names() {
        return names;
    }

    /** The rows after the header that the constructor has taken. */
    List<Row> openingRows() {
        return opening.subList(1, opening.size());
    }

    void observe(Row row) {
        if (row.cells().size() > names.size()) {
            throw tooWide(row).toException();
        }
        if (row.cells().size() < names.size() && !row.isEmptyLine()) {
            firstShort = firstShort == null ? row : firstShort;
        }
        if (row.isEmptyLine()) {
            firstEmptyLine = firstEmptyLine == null ? row : firstEmptyLine;
        } else if (firstBlank == null && row.cell(0).isBlank() && row.filledCells() == 0) {
            firstBlank = row;
        }
    }

    boolean hasShortRows() {
        return firstShort != null;
    }

    private Diagnostic tooWide(Row row) {
        String message = "This row has " + row.cells().size() + " values, but the header has " + names.size() + ".";
        return misreadHeader()
                .map(cause -> SeedErrorCode.SEED_MALFORMED.at(
                        file, row.line(), message + " " + cause.message(), String.valueOf(cause.hint())))
                .orElse(SeedErrorCode.SEED_MALFORMED.at(
                        file,
                        row.line(),
                        message,
                        "Put double quotes around a value that holds '" + options.delimiter()
                                + "', or name every column in the header."));
    }

    /** Another delimiter or a title, either of which makes every other remark beside the point. */
    Optional<Diagnostic> misreadHeader() {
        return otherDelimiter().or(this::title);
    }

    private Optional<Diagnostic> otherDelimiter() {
        if (names.size() > 1) {
            return Optional.empty();
        }
        for (Map.Entry<String, String> separator : SEPARATORS.entrySet()) {
            long using = opening.stream()
                    .filter(row -> row.cell(0).contains(separator.getKey()))
                    .count();
            if (header.cell(0).contains(separator.getKey())
                    && using * 2 > opening.size()
                    && !separator.getKey().equals(options.delimiter())) {
                return Optional.of(warning(
                        header.line(),
                        "The file seems to be separated by " + separator.getValue()
                                + ", so its header was read as one column.",
                        "Set the seed's config delimiter: \""
                                + separator.getKey().replace("\t", "\\t") + "\"."));
            }
        }
        return Optional.empty();
    }

    private Optional<Diagnostic> title() {
        int widest = opening.stream().mapToInt(Row::filledCells).max().orElse(0);
        boolean mostlyEmpty = header.filledCells() * 2 <= widest && header.filledCells() <= 2;
        // A table that a data frame wrote has a header like this too: one name, after an unnamed index.
        if (!mostlyEmpty || (header.filledCells() > 0 && header.cell(0).isEmpty())) {
            return Optional.empty();
        }
        Row real = opening.stream()
                .filter(row -> row.filledCells() == widest)
                .findFirst()
                .orElse(header);
        if (real.cells().stream().anyMatch(cell -> CellParser.isPlainNumber(cell.strip()))) {
            return Optional.empty();
        }
        return Optional.of(warning(
                header.line(),
                "Line " + header.line() + " was read as the header, but it looks like "
                        + (header.filledCells() == 0 ? "a blank line" : "a title") + " above the header on line "
                        + real.line() + ".",
                "Delete what is above the header, or set meta.varve.header_line: " + real.line() + "."));
    }

    List<Diagnostic> warnings(boolean quotesColumns, boolean skipsEmptyLines) {
        List<Diagnostic> warnings = new ArrayList<>();
        names.stream()
                .filter(name -> quotesColumns && !name.equals(name.strip()))
                .findFirst()
                .ifPresent(name -> warnings.add(warning(
                        header.line(),
                        "The column '" + name + "' has spaces around its name, and keeps them.",
                        "Remove them, or set meta.varve.trim: true.")));
        for (int i = 0; i < names.size(); i++) {
            if (!names.get(i).equals(header.cell(i))) {
                warnings.add(warning(
                        header.line(),
                        "Column " + (i + 1) + " has no name of its own, so it is called '" + names.get(i) + "'.",
                        "Name it in the header, or remove it."));
                break;
            }
        }
        Row blank = firstBlank == null && !(skipsEmptyLines && names.size() > 1) ? firstEmptyLine : firstBlank;
        if (blank != null) {
            warnings.add(warning(
                    blank.line(),
                    "This row is blank, and loads as a row of nulls.",
                    "Delete the blank rows, or set meta.varve.skip_blank_rows: true."));
        }
        if (firstShort != null) {
            warnings.add(warning(
                    firstShort.line(),
                    "This row has " + firstShort.cells().size() + " of " + names.size()
                            + " values, so the rest load as null.",
                    "Complete the row, or delete it if it is a note or a total."));
        }
        return warnings;
    }

    private Diagnostic warning(long line, String message, String hint) {
        return SeedErrorCode.SEED_LOOKS_MISREAD.at(file, line, message, hint);
    }
}
