package dev.varve.engine.seed;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.VarveException;
import dev.varve.engine.database.NodeSession;
import dev.varve.engine.seed.file.SeedColumn;
import dev.varve.engine.seed.file.SeedErrorCode;
import dev.varve.engine.seed.file.SeedFile;
import dev.varve.engine.seed.file.SeedRows;
import dev.varve.engine.seed.file.SeedRows.Row;
import dev.varve.project.manifest.NodeConfig;
import dev.varve.warehouse.Ability;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.RelationKind;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.RowRejectedException;
import dev.varve.warehouse.SqlType;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;

/** The table of one seed, and the statements that fill it from the file. */
final class SeedTable {
    private static final String RETYPE_HINT = "Correct the value, or give the column another type in column_types.";
    private static final String REBUILD_HINT = "Run with --full-refresh to build the table anew from the file.";

    private final SeedFile file;
    private final RelationName name;
    private final NodeSession session;
    private final Consumer<Diagnostic> warnings;
    private final boolean quotesColumns;

    /** dbt-duckdb has the database read the file, by rules that differ from dbt's own, unless {@code fast} is false. */
    private final boolean asDatabaseReads;

    SeedTable(SeedFile file, RelationName name, NodeConfig config, NodeSession session, Consumer<Diagnostic> warnings) {
        this.file = file;
        this.name = name;
        this.session = session;
        this.warnings = warnings;
        this.quotesColumns = config.flag("quote_columns", true);
        this.asDatabaseReads = session.dialect().supports(Ability.LOCAL_FILES) && config.flag("fast", true);
    }

    /** Says what is wrong or doubtful in the file, before anything is written. */
    void check() {
        if (asDatabaseReads) {
            file.refuseDecoratedNumbers();
        }
        file.warnings(quotesColumns, asDatabaseReads).forEach(warnings);
    }

    /** Creates and fills the table, and gives the statement that made it. */
    String create() {
        StringJoiner statement =
                new StringJoiner(", ", "create table " + session.dialect().render(name) + " (", ")");
        for (SeedColumn column : file.columns()) {
            statement.add(written(column) + " " + column.typeName());
        }
        session.execute(statement.toString(), true);
        session.relations().noteCreated(new Relation(name, RelationKind.TABLE));
        if (asDatabaseReads && file.isPlain()) {
            loadFile(RETYPE_HINT);
        } else {
            loadRows(session.columns(name), RETYPE_HINT);
        }
        return statement.toString();
    }

    /** Hands the rows to the session, and gives the temporary view that shows them. */
    RelationName hold() {
        Dialect dialect = session.dialect();
        List<Column> columns = new ArrayList<>();
        for (SeedColumn column : file.columns()) {
            String type = dialect.translateType(column.typeName());
            columns.add(
                    new Column(quotesColumns ? column.name() : column.name().strip(), type, dialect.parseType(type)));
        }
        RelationName view = RelationName.of(null, null, name.identifier() + "__dbt_tmp");
        try (SeedRows rows = file.open()) {
            String query =
                    session.raw().hold(columns, new LoadRows(rows, file.columns(), columns, false, zoneFor(columns)));
            session.execute("create or replace temporary view " + dialect.render(view) + " as " + query, false);
            return view;
        } catch (RowRejectedException rejected) {
            throw located(rejected, false, RETYPE_HINT);
        }
    }

    /** Replaces the rows of the table that is there, which keeps its views and grants, and gives the statement. */
    String refill(Runnable truncate) {
        List<Column> existing = session.columns(name);
        List<Column> targets = new ArrayList<>();
        List<String> unknown = new ArrayList<>();
        for (SeedColumn column : file.columns()) {
            find(column, existing).ifPresentOrElse(targets::add, () -> unknown.add(column.name()));
        }
        boolean byPosition = !unknown.isEmpty()
                && asDatabaseReads
                && existing.size() == file.columns().size();
        if (!unknown.isEmpty()) {
            String message = "The table " + name + " has no column '" + String.join("', '", unknown) + "'";
            if (!byPosition) {
                throw SeedErrorCode.SEED_TABLE_MISMATCH
                        .at(file.name(), 1, message + ".", REBUILD_HINT)
                        .toException();
            }
            warnings.accept(SeedErrorCode.SEED_LOOKS_MISREAD.at(
                    file.name(), 1, message + ", so its columns are filled in order.", REBUILD_HINT));
        }
        List<Column> filled = byPosition ? existing : targets;
        warnOfRounding(filled);
        truncate.run();
        String hint = "Correct the value. If the column's type has changed, run with --full-refresh.";
        if (asDatabaseReads && file.isPlain() && filled.equals(existing)) {
            loadFile(hint);
        } else {
            loadRows(filled, hint);
        }
        return "truncate table " + session.dialect().render(name);
    }

    private Optional<Column> find(SeedColumn wanted, List<Column> existing) {
        Dialect dialect = session.dialect();
        String text = quotesColumns ? wanted.name() : wanted.name().strip();
        boolean selfQuoted = !quotesColumns && text.length() > 2 && text.startsWith("\"") && text.endsWith("\"");
        String key = dialect.identifierKey(
                selfQuoted ? text.substring(1, text.length() - 1) : text, quotesColumns || selfQuoted);
        for (Column column : existing) {
            if (dialect.identifierKey(column.name(), true).equals(key)) {
                return Optional.of(column);
            }
        }
        return Optional.empty();
    }

    private void warnOfRounding(List<Column> targets) {
        for (int i = 0; i < targets.size(); i++) {
            Column target = targets.get(i);
            if (target.type() instanceof SqlType.Integral
                    && file.columns().get(i).isFractional()) {
                warnings.accept(SeedErrorCode.SEED_LOOKS_MISREAD.at(
                        file.name(),
                        0,
                        "The column " + target.name() + " now has fractions, which the table's " + target.typeName()
                                + " column rounds.",
                        REBUILD_HINT));
            }
        }
    }

    private String written(SeedColumn column) {
        return quotesColumns ? session.dialect().quote(column.name()) : column.name();
    }

    private void loadFile(String hint) {
        try {
            session.raw().loadFile(name, file.path(), file.delimiter());
        } catch (RowRejectedException rejected) {
            throw located(rejected, false, hint);
        }
    }

    private void loadRows(List<Column> targets, String hint) {
        List<String> columns = targets.stream()
                .map(target -> session.dialect().quote(target.name()))
                .toList();
        ZoneId zone = zoneFor(targets);
        try (SeedRows rows = file.open()) {
            session.raw().load(name, columns, new LoadRows(rows, file.columns(), targets, asDatabaseReads, zone));
        } catch (RowRejectedException rejected) {
            throw located(rejected, asDatabaseReads, hint);
        }
    }

    /** Asks the database only where the answer matters. */
    private ZoneId zoneFor(List<Column> targets) {
        return targets.stream().anyMatch(target -> target.type() instanceof SqlType.Timestamp time && !time.zoned())
                ? session.raw().timeZone()
                : ZoneOffset.UTC;
    }

    /** Finds the line of a rejected row, which quoted line breaks and skipped rows put at another number. */
    private VarveException located(RowRejectedException rejected, boolean emptyLinesSkipped, String hint) {
        long line = 0;
        try (SeedRows rows = file.open()) {
            for (long passed = 0; passed < rejected.row() && rows.hasNext(); ) {
                Row row = rows.next();
                line = row.line();
                passed += LoadRows.isSkipped(row, file.columns().size(), emptyLinesSkipped) ? 0 : 1;
            }
        }
        return SeedErrorCode.SEED_INVALID_VALUE
                .at(file.name(), line, "The database refused this row: " + rejected.getMessage(), hint)
                .toException(rejected);
    }
}
