package dev.varve.engine.seed.file;

import dev.varve.engine.seed.file.SeedColumn.Sample;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The first of each kind of doubtful value in a column. */
final class ColumnOddities {
    private static final String MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?";
    private static final Pattern OTHER_DATE = Pattern.compile(
            "(?i)(\\d\\d?([/.-])\\d\\d?\\2\\d{4}|\\d\\d?/\\d\\d?/\\d\\d|\\d{4}([/.])\\d\\d?\\3\\d\\d?|\\d\\d?[ -]"
                    + MONTH + "[ -]\\d{2,4}|" + MONTH + " \\d\\d?,? \\d{4})(,? \\d\\d?:\\d\\d.*)?");
    private static final Pattern THOUSANDS = Pattern.compile("\\D*[1-9]\\d{0,2}(,\\d{3})+(\\.\\d*)?\\D*");

    /** A number with a comma, a percent sign or a currency sign. */
    @Nullable
    Sample decorated;

    /** A number with a comma in it, wherever that stands. */
    @Nullable
    Sample withComma;

    /** A number whose comma cannot be between thousands. */
    @Nullable
    Sample decimalComma;

    @Nullable
    Sample leadingZero;

    /** The first value, for as long as every value is a date in a spelling that dbt does not read. */
    @Nullable
    Sample otherDate;

    /** Whether a cell is spelt in a way that dbt's inference accepts and a database's CSV reader does not. */
    boolean needsRespelling;

    private boolean sawOtherThanDate;
    private @Nullable Sample firstWord;
    private long numbersOverWords;
    private boolean wordsDiffer;

    void observeNull(String cell) {
        needsRespelling |= !cell.isEmpty();
    }

    void observeTimeOrFlag(String cell, Object value) {
        boolean packed = !(value instanceof Boolean) && cell.indexOf('-') != 4;
        needsRespelling |=
                packed || cell.length() != cell.strip().length() || (cell.indexOf('T') > 0 && cell.indexOf(':') < 0);
    }

    void observeNumber(String text, long line) {
        if (CellParser.isPlainNumber(text)) {
            if (leadingZero == null && text.length() > 1 && text.charAt(0) == '0' && text.indexOf('.') < 0) {
                leadingZero = new Sample(text, line);
            }
            return;
        }
        if (decorated == null && CellParser.isDecorated(text)) {
            decorated = new Sample(text, line);
        }
        if (decimalComma == null && text.contains(",")) {
            withComma = withComma == null ? new Sample(text, line) : withComma;
            decimalComma = THOUSANDS.matcher(text).matches() ? null : new Sample(text, line);
        }
    }

    /** The one word, such as {@code n/a} or {@code Total}, that stands among numbers which outnumber it. */
    @Nullable
    Sample strayWord() {
        return !wordsDiffer && numbersOverWords > 0 ? firstWord : null;
    }

    void observeText(String text, long line) {
        if (CellParser.isPlainNumber(text)) {
            numbersOverWords++;
        } else if (!wordsDiffer) {
            numbersOverWords--;
            firstWord = firstWord == null ? new Sample(text, line) : firstWord;
            wordsDiffer = !firstWord.text().equals(text);
        }
        if (sawOtherThanDate) {
            return;
        }
        sawOtherThanDate = !OTHER_DATE.matcher(text).matches();
        otherDate = sawOtherThanDate ? null : otherDate == null ? new Sample(text, line) : otherDate;
    }
}
