package dev.varve.engine.seed;

import dev.varve.engine.seed.file.SeedColumn;
import dev.varve.engine.seed.file.SeedRows;
import dev.varve.engine.seed.file.SeedRows.Row;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.SqlType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** A seed's rows as the text that a bulk load takes, spelt so that each value ends up as dbt's insert leaves it. */
final class LoadRows implements Iterator<List<@Nullable String>> {
    private final SeedRows rows;
    private final List<SeedColumn> columns;
    private final List<Column> targets;
    private final boolean asDatabaseReads;
    private final ZoneId sessionZone;
    private @Nullable Row next;

    /**
     * @param targets the table's column for each of the file's
     * @param asDatabaseReads whether to treat text and empty lines as the database's own CSV reader does
     */
    LoadRows(
            SeedRows rows,
            List<SeedColumn> columns,
            List<Column> targets,
            boolean asDatabaseReads,
            ZoneId sessionZone) {
        this.rows = rows;
        this.columns = columns;
        this.targets = targets;
        this.asDatabaseReads = asDatabaseReads;
        this.sessionZone = sessionZone;
    }

    static boolean isSkipped(Row row, int width, boolean asDatabaseReads) {
        return asDatabaseReads && width > 1 && row.isEmptyLine();
    }

    @Override
    public boolean hasNext() {
        while (next == null && rows.hasNext()) {
            Row row = rows.next();
            next = isSkipped(row, columns.size(), asDatabaseReads) ? null : row;
        }
        return next != null;
    }

    @Override
    public List<@Nullable String> next() {
        Row row = hasNext() ? next : null;
        if (row == null) {
            throw new NoSuchElementException();
        }
        next = null;
        List<@Nullable String> texts = new ArrayList<>(columns.size());
        for (int i = 0; i < columns.size(); i++) {
            texts.add(text(row.cell(i), columns.get(i), targets.get(i).type()));
        }
        return texts;
    }

    private @Nullable String text(String cell, SeedColumn column, SqlType target) {
        if (asDatabaseReads && target instanceof SqlType.Text) {
            return cell.isEmpty() ? null : cell;
        }
        Object value = column.value(cell);
        if (value instanceof BigDecimal number && Math.abs(number.scale()) < Double.MAX_EXPONENT) {
            return (target instanceof SqlType.Integral ? number.setScale(0, RoundingMode.HALF_UP) : number)
                    .toPlainString();
        }
        if (value instanceof OffsetDateTime time && target instanceof SqlType.Timestamp type && !type.zoned()) {
            value = time.atZoneSameInstant(sessionZone).toLocalDateTime();
        }
        if (value instanceof LocalDateTime time) {
            return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time).replace('T', ' ');
        } else if (value instanceof OffsetDateTime time) {
            return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time);
        }
        return value == null ? null : value.toString();
    }
}
