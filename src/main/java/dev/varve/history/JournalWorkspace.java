package dev.varve.history;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.diagnostic.VarveException;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import dev.varve.warehouse.SqlType;
import dev.varve.warehouse.WarehouseErrorCode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Works on Spark, where each statement commits by itself. Plans are staged in cached views, which go with the session.
 * What must not be worked out twice, or must outlive a crash, goes in {@link WorkTables}.
 */
final class JournalWorkspace extends Workspace {
    private static final Set<String> FORMATS = Set.of("iceberg", "delta");
    private static final long MOST_ROWS_TO_BROADCAST = 500_000;
    private static final String ISOLATION = "write.merge.isolation-level";
    private static final int MOST_NESTED_VIEWS = 7;
    private static final Pattern STAGED = Pattern.compile("varve__[a-z]+_\\d+");
    private static final String NAME = "`?(\\w+)`?";
    private static final Pattern COLUMNS_OF_RELATION = Pattern.compile(
            "(?i)\\s*select\\s(?:(?!\\bfrom\\b|current_)[\\w\\s,*])+?\\sfrom\\s+(?:%1$s\\.)?%1$s\\.%1$s\\s*"
                    .formatted(NAME));

    private final RelationName table;
    private final Inspection inspection;
    /** For each cached view, how many queries its plan holds. */
    private final Map<String, Integer> weights = new HashMap<>();

    private JournalWrites writes;
    private @Nullable JournalLedger ledger;
    private @Nullable String format;

    JournalWorkspace(Session session, RelationName table, Inspection inspection) {
        super(session);
        this.table = table;
        this.inspection = inspection;
        this.writes = new JournalWrites(this, inspection);
    }

    @Override
    JournalWrites writes() {
        return writes;
    }

    /** Hands over the changes so far, and starts on the next. */
    JournalWrites takeWrites() {
        JournalWrites taken = writes;
        writes = new JournalWrites(this, inspection);
        return taken;
    }

    @Override
    Ledger ledger(Books books, StoredTable main) {
        ledger = new JournalLedger(this, books);
        return ledger;
    }

    JournalLedger ledger() {
        return Objects.requireNonNull(ledger);
    }

    /** The format of the snapshot's table, which its archive and its bookkeeping get too. */
    String format() {
        if (format == null) {
            String found = catalog().fileFormat(table).orElse("unknown");
            if (!FORMATS.contains(found)) {
                throw Diagnostic.of(
                                StandardErrorCode.NOT_SUPPORTED,
                                "The table " + table + " has the format " + found
                                        + ", and a snapshot needs iceberg or delta.")
                        .withHint(
                                "Set file_format to one of those. If the table holds rows, copy them to a table of that format.")
                        .toException();
            }
            refuseWeakIsolation();
            format = found;
        }
        return format;
    }

    /** Under that level, two merges that only insert would both commit. */
    private void refuseWeakIsolation() {
        if (query("show tblproperties %s ('%s')".formatted(render(table), ISOLATION)).stream()
                .anyMatch(row -> row.text(1).equalsIgnoreCase("snapshot"))) {
            throw Diagnostic.of(
                            StandardErrorCode.NOT_SUPPORTED,
                            "The table " + table + " has " + ISOLATION
                                    + " set to snapshot, under which a run could be recorded twice.")
                    .withHint("Set that property to serializable, which is the default.")
                    .toException();
        }
    }

    /**
     * Spark plans a cached view's query again wherever the view is named, so one that is built of many others goes in a
     * table instead. Sessions share the cache, and a constant keeps one from being served another's rows.
     */
    @Override
    String store(String name, String select) {
        int weight = 1
                + STAGED.matcher(select)
                        .results()
                        .mapToInt(view -> weights.getOrDefault(view.group(), 0))
                        .sum();
        if (weight > MOST_NESTED_VIEWS && ledger().isWriter()) {
            return render(ledger().workTables().store(select));
        }
        weights.put(name, weight);
        execute("cache table %s as\nselect * from (%s) staged where '%s' is not null"
                .formatted(name, select, UUID.randomUUID()));
        return name;
    }

    @Override
    void discard(List<String> tables) {
        List<String> newestFirst = new ArrayList<>(tables);
        Collections.reverse(newestFirst);
        newestFirst.retainAll(weights.keySet());
        newestFirst.forEach(view -> session().execute("drop view if exists " + view));
    }

    @Override
    void dropStaged() {
        super.dropStaged();
        ledger().workTables().discardOwn();
    }

    /** A cache may be worked out again, so only a preview, which must not write, makes do with one. */
    @Override
    String steadyRows(SourceQuery source) {
        return pinned(source)
                .orElseGet(() -> ledger().isWriter()
                        ? render(ledger().workTables().store(source.allRows()))
                        : stage("source", source.allRows()));
    }

    /** A plain table is read as it is now, unless its columns have changed since its last commit. */
    private Optional<String> pinned(SourceQuery source) {
        Matcher match = COLUMNS_OF_RELATION.matcher(source.sql());
        if (!match.matches()) {
            return Optional.empty();
        }
        return catalog()
                .version(RelationName.of(match.group(1), match.group(2), match.group(3)))
                .filter(version -> version.matches("-?\\d+"))
                .map(version -> source.sql().strip() + " version as of " + literal(version))
                .filter(select -> hasColumns(select, source.columns()))
                .map(Sql::enclosed);
    }

    private boolean hasColumns(String select, List<Column> columns) {
        try {
            return session().describe(select).equals(columns);
        } catch (VarveException failure) {
            if (failure.code() != WarehouseErrorCode.DATABASE_ERROR) {
                throw failure;
            }
            return false;
        }
    }

    @Override
    RelationName scratch(String purpose, String select) {
        return ledger().workTables().store(select, format());
    }

    /** A plan that was made while another writer committed may fail in any way, and the conflict is the cause. */
    @Override
    RuntimeException abandon(RuntimeException failure) {
        if (ledger == null || !session().isUsable()) {
            return failure;
        }
        try {
            ledger.workTables().discardOwn();
            boolean explained = failure instanceof VarveException known
                    && known.code() != StandardErrorCode.CANCELLED
                    && ledger.wasOvertaken();
            return explained ? Journal.conflict(table).toException(failure) : failure;
        } catch (VarveException second) {
            failure.addSuppressed(second);
            return failure;
        }
    }

    @Override
    void create(RelationName name, List<String> definitions) {
        try {
            execute("create table if not exists %s (%s) using %s"
                    .formatted(render(name), Sql.list(definitions), format()));
        } catch (VarveException failure) {
            // Another run may have made it in the same moment.
            if (failure.code() == StandardErrorCode.CANCELLED
                    || catalog().columns(name).isEmpty()) {
                throw failure;
            }
        }
    }

    @Override
    void addColumn(StoredTable target, Column column) {
        ledger().altering(() -> super.addColumn(target, column));
    }

    /** A crash between the two leaves nulls, which read as a flag that is not set. */
    @Override
    void addFilled(StoredTable target, Column column, String value) {
        addColumn(target, column);
        ledger().altering(() -> execute("update %s set %s = %s".formatted(target.sql(), quote(column), value)));
    }

    @Override
    void retype(StoredTable target, List<Column> columns) {
        for (Column column : columns) {
            Column stored = target.column(column).orElseThrow();
            try {
                alter(target, widenings(quote(column), stored.type(), column.type()));
            } catch (VarveException failure) {
                if (failure.code() != WarehouseErrorCode.DATABASE_ERROR) {
                    throw failure;
                }
                throw Diagnostic.of(
                                HistoryErrorCode.SNAPSHOT_COLUMN_CONFLICT,
                                "The column %s is now %s, and Spark cannot widen the %s of %s to that. %s"
                                        .formatted(
                                                column.name(),
                                                column.typeName(),
                                                stored.typeName(),
                                                target.name(),
                                                failure.diagnostic().message()))
                        .withHint(
                                "Cast it in the snapshot's query, or give the wider values a new column. A Delta table"
                                        + " takes more changes with the property delta.enableTypeWidening.")
                        .toException(failure);
            }
        }
    }

    /** Spark changes a nested type one part at a time. */
    private List<String> widenings(String path, SqlType from, SqlType to) {
        List<String> actions = new ArrayList<>();
        if (from instanceof SqlType.Struct stored && to instanceof SqlType.Struct wanted) {
            for (SqlType.Field field : wanted.fields()) {
                String inner = path + "." + dialect().quote(field.name());
                stored.fields().stream()
                        .filter(other -> other.name().equals(field.name()))
                        .findFirst()
                        .ifPresentOrElse(
                                other -> actions.addAll(widenings(inner, other.type(), field.type())),
                                () -> actions.add(
                                        "add column " + inner + " " + dialect().typeName(field.type())));
            }
        } else if (from instanceof SqlType.Array stored && to instanceof SqlType.Array wanted) {
            actions.addAll(widenings(path + ".element", stored.element(), wanted.element()));
        } else if (from instanceof SqlType.Mapping stored && to instanceof SqlType.Mapping wanted) {
            actions.addAll(widenings(path + ".key", stored.key(), wanted.key()));
            actions.addAll(widenings(path + ".value", stored.value(), wanted.value()));
        } else if (!from.equals(to)) {
            actions.add("alter column " + path + " type " + dialect().typeName(to));
        }
        return actions;
    }

    @Override
    void rename(StoredTable target, Map<Column, String> names) {
        alter(target, target.renamings(names));
    }

    private void alter(StoredTable target, List<String> actions) {
        ledger().altering(() -> actions.forEach(action -> execute("alter table " + target.sql() + " " + action)));
    }

    /** Structs are equal where their fields are, nulls included. */
    @Override
    String address(List<String> key, String id, String start, String end) {
        return addressFields(key, id, start, end).entrySet().stream()
                .map(field -> "'" + field.getKey() + "', " + field.getValue())
                .collect(Collectors.joining(", ", "named_struct(", ")"));
    }

    static Map<String, String> addressFields(List<String> key, String id, String start, String end) {
        Map<String, String> fields = new LinkedHashMap<>();
        key.forEach(part -> fields.put("key_" + fields.size(), "(" + part + ")"));
        fields.put("id", id);
        fields.put("start", start);
        fields.put("end", end);
        return fields;
    }

    /** Spark cannot tell how small a union is, and would shuffle the whole source to join it. */
    @Override
    String sizeHint(String alias, long rows) {
        return rows <= MOST_ROWS_TO_BROADCAST ? "/*+ broadcast(" + alias + ") */ " : "";
    }

    @Override
    String concatenated(String text) {
        return "array_join(sort_array(collect_list(" + text + ")), '')";
    }
}
