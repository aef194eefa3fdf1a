package dev.varve.history;

import dev.varve.warehouse.Ability;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Obstacles;
import dev.varve.warehouse.Quoting;
import dev.varve.warehouse.RelationKind;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Works in the session's transaction, with temporary tables, which a rollback removes too. */
final class TransactionWorkspace extends Workspace {
    private static final String NAME = "\"([^\"]+)\"";
    private static final Pattern COLUMNS_OF_RELATION = Pattern.compile(
            "(?i)\\s*select\\s[\\w\\s,*]+?\\sfrom\\s+(?:" + NAME + "\\.)?" + NAME + "\\." + NAME + "\\s*");

    private final Writes writes = new TransactionWrites(this);

    TransactionWorkspace(Session session) {
        super(session);
    }

    @Override
    Writes writes() {
        return writes;
    }

    @Override
    Ledger ledger(Books books, StoredTable main) {
        return TransactionLedger.open(books);
    }

    @Override
    String store(String name, String select) {
        execute("create temporary table " + name + " as\n" + select);
        if (dialect().supports(Ability.MANUAL_STATISTICS)) {
            session().execute("analyze " + name);
        }
        return name;
    }

    /** A plain table is read where it is, if the warehouse keeps it still for the transaction. */
    @Override
    String steadyRows(SourceQuery source) {
        return dialect().supports(Ability.CONSISTENT_READS) && readsPlainTable(source.sql())
                ? Sql.enclosed(source.sql())
                : stage("source", source.allRows());
    }

    private boolean readsPlainTable(String sql) {
        Matcher match = COLUMNS_OF_RELATION.matcher(sql);
        return match.matches()
                && catalog()
                        .find(new RelationName(match.group(1), match.group(2), match.group(3), Quoting.ALL))
                        .filter(relation -> relation.kind() == RelationKind.TABLE)
                        .isPresent();
    }

    @Override
    RuntimeException abandon(RuntimeException failure) {
        return failure;
    }

    @Override
    RelationName scratch(String purpose, String select) {
        return RelationName.of(null, null, stage(purpose, select));
    }

    @Override
    void discard(List<String> tables) {
        execute("drop table " + String.join("; drop table ", tables));
    }

    @Override
    void create(RelationName name, List<String> definitions) {
        execute("create table " + render(name) + " (" + Sql.list(definitions) + ")");
    }

    /** A default fills the column in without an update, which DuckDB could not commit. */
    @Override
    void addFilled(StoredTable table, Column column, String value) {
        alter(
                table,
                List.of(
                        "add column " + table.definition(column) + " default " + value,
                        "alter column " + quote(column) + " drop default"),
                List.of());
    }

    @Override
    void retype(StoredTable table, List<Column> columns) {
        alter(
                table,
                columns.stream().map(table::retyping).toList(),
                columns.stream().map(Column::name).toList());
    }

    @Override
    void rename(StoredTable table, Map<Column, String> names) {
        alter(table, table.renamings(names), List.of());
    }

    /** Changes existing columns, with the views or indexes that would prevent it set aside meanwhile. */
    private void alter(StoredTable table, List<String> actions, List<String> retypedColumns) {
        Obstacles obstacles = catalog().obstacles(table.name(), retypedColumns);
        obstacles.removal().forEach(this::execute);
        actions.forEach(action -> execute("alter table " + table.sql() + " " + action));
        obstacles.restoration().forEach(this::execute);
    }

    @Override
    String address(List<String> key, String id, String start, String end) {
        List<String> parts = new ArrayList<>();
        key.forEach(part -> parts.add("md5(" + terms().text(part) + ")"));
        parts.addAll(List.of(id, start, end));
        return terms().hash(parts);
    }

    @Override
    String concatenated(String text) {
        return "string_agg(" + text + ", '' order by " + text + ")";
    }
}
