package dev.varve.engine.seed.file;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.engine.seed.file.SeedColumn.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Words the doubts about a seed's values. */
record ValueWarnings(String file, SeedOptions options) {
    List<Diagnostic> of(List<SeedColumn> columns) {
        List<Diagnostic> warnings = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (SeedColumn column : columns) {
            names.add(column.name());
            Optional<Diagnostic> warning = column.reading() == Reading.NUMBER
                    ? ofNumbers(column)
                    : ofDates(column).or(() -> ofStrayWord(column));
            warning.ifPresent(warnings::add);
        }
        for (String declared : options.columnTypes().keySet()) {
            // Types set for a whole folder name many columns that one file lacks, so only a near miss is worth a word.
            for (String name : names.contains(declared) ? List.<String>of() : names) {
                if (name.strip().equalsIgnoreCase(declared)
                        && !options.columnTypes().containsKey(name)) {
                    warnings.add(SeedErrorCode.SEED_LOOKS_MISREAD.at(
                            file,
                            0,
                            "column_types names '" + declared + "', but the column is called '" + name
                                    + "', so its type was inferred.",
                            "Spell the two alike."));
                }
            }
        }
        return warnings;
    }

    private Optional<Diagnostic> ofNumbers(SeedColumn column) {
        ColumnOddities oddities = column.oddities();
        // Where semicolons separate the values, a comma is most likely a decimal mark wherever it stands.
        Sample comma = oddities.decimalComma == null && options.delimiter().equals(";")
                ? oddities.withComma
                : oddities.decimalComma;
        if (comma != null && !options.decimalComma()) {
            return warning(
                    column,
                    comma,
                    "loads as " + column.value(comma.text()),
                    "If the comma is a decimal mark, set meta.varve.decimal_comma: true.");
        }
        if (oddities.leadingZero != null && !column.isDeclared()) {
            return warning(
                    column,
                    oddities.leadingZero,
                    "loads as a number, without its leading zeros",
                    "To keep them, make the column text in column_types.");
        }
        return Optional.empty();
    }

    private Optional<Diagnostic> ofStrayWord(SeedColumn column) {
        Sample word = column.oddities().strayWord();
        if (word == null || column.isDeclared()) {
            return Optional.empty();
        }
        return warning(
                column,
                word,
                "makes a column of numbers load as text",
                "Empty the cell or delete its row. If text is meant, say so in column_types.");
    }

    private Optional<Diagnostic> ofDates(SeedColumn column) {
        Sample date = column.oddities().otherDate;
        if (date == null || !column.isText()) {
            return Optional.empty();
        }
        String hint =
                "Write dates as 2024-12-31, or say how they are written, as in meta.varve.date_format: '%d/%m/%Y'.";
        if (!column.isDeclared()) {
            return warning(column, date, "looks like a date, but loads as text", hint);
        }
        boolean temporal = column.typeName().toLowerCase(Locale.ROOT).matches("(date|timestamp).*");
        return temporal && date.text().matches("\\d\\d?\\D\\d.*")
                ? warning(column, date, "leaves the database to guess whether the day or the month comes first", hint)
                : Optional.empty();
    }

    private Optional<Diagnostic> warning(SeedColumn column, Sample sample, String remark, String hint) {
        return Optional.of(SeedErrorCode.SEED_LOOKS_MISREAD.at(
                file, sample.line(), "'" + sample.text() + "' in column " + column.name() + " " + remark + ".", hint));
    }
}
