package dev.varve.identity.work;

import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works with tables beside the owner, and makes each change one commit. Delta allows no subquery in a {@code delete}. */
final class LakeBench implements Workbench {
    private static final String KEY = "varve__key";

    private final Lake lake;
    private final Session session;
    private final Turn turn;
    private final Set<RelationName> staged = new LinkedHashSet<>();

    LakeBench(Lake lake) {
        this.lake = lake;
        this.session = lake.session();
        this.turn = new JournalledTurn(lake, this);
    }

    @Override
    public Session session() {
        return session;
    }

    @Override
    public Turn turn() {
        return turn;
    }

    @Override
    public void lock(RelationName name) {
        // The turn finds out afterwards whether another run was at work.
    }

    @Override
    public boolean holds(RelationName name) {
        return lake.find(name).isPresent();
    }

    /** Dropping an Iceberg table costs twice as much as making it, so there each stage is a version of the same one. */
    @Override
    public String stage(String purpose, String select) {
        String labelled = "/* " + purpose + " */ " + select;
        if (lake.format() != TableFormat.ICEBERG) {
            return stageTable("stage_" + staged.size(), labelled);
        }
        RelationName table = make("stages", lake.format().clause() + " as\n" + labelled);
        return "(select * from " + lake.render(table) + " version as of " + lake.version(table) + ")";
    }

    @Override
    public String extend(String rows, String select) {
        return "(select * from " + rows + " union all select * from " + stage("more", select) + ")";
    }

    @Override
    public String stageTable(String purpose, String select) {
        return lake.render(make(purpose, lake.format().clause() + " as\n" + select));
    }

    @Override
    public String sketch(String purpose, String select) {
        return "(" + select + ")";
    }

    @Override
    public RelationName create(String purpose, String columns) {
        return make(purpose, "(" + columns + ") " + lake.format().clause());
    }

    private RelationName make(String purpose, String definition) {
        RelationName name = lake.own(Lake.Passing.WORK, "_" + purpose.toLowerCase(Locale.ROOT));
        session.execute("create or replace table " + lake.render(name) + " " + definition);
        staged.add(name);
        return name;
    }

    /** Whether another run has dropped a table that this one staged. */
    boolean hasLostStaged() {
        return !staged.stream().allMatch(this::holds);
    }

    @Override
    public void analyze(String table) {
        // Both formats keep their own statistics.
    }

    @Override
    public void dropStaged() {
        staged.forEach(lake::discard);
        staged.clear();
    }

    /** A table that is replaced keeps its versions, so that no number in a journal ever means two. */
    @Override
    public void recreate(RelationName table, String shape, @Nullable String rows, @Nullable String partition) {
        TableFormat format = lake.format();
        lake.find(table)
                .filter(old -> !session.catalog().fileFormat(table).orElse("").equalsIgnoreCase(format.name()))
                .ifPresent(old -> session.execute(session.dialect().dropStatement(old)));
        Storage storage = lake.storage();
        StringJoiner statement = new StringJoiner(" ")
                .add("create or replace table " + lake.render(table))
                .add(format.clause())
                .add(storage.properties())
                .add(table.equals(lake.owner()) ? storage.partitioning() : "");
        if (partition != null) {
            statement.add("partitioned by (" + partition + ")");
        }
        if (storage.locationRoot() != null) {
            statement.add("location " + session.dialect().literal(storage.locationRoot() + "/" + table.identifier()));
        }
        session.execute(statement + " as " + shape + (rows == null ? "" : "\nunion all (" + rows + ")"));
    }

    @Override
    public void overwrite(String table, String select) {
        session.execute("insert overwrite " + table + " " + select);
    }

    @Override
    public void delete(String table, String key, String select) {
        session.execute(
                "merge into %s using (select distinct * from (%s) as gone (%s)) on %s = %3$s when matched then delete"
                        .formatted(table, select, KEY, key));
    }

    @Override
    public void upsert(String table, List<String> columns, List<String> key, String staged) {
        session.execute(
                """
                merge into %s stored using (select %s from %s) fresh on %s
                when matched then update set * when not matched then insert *""".formatted(table, String.join(", ", columns), staged, Conditions.equal("fresh", "stored", key)));
    }

    /** A successor has no key, so it matches nothing. Its columns take other names, which leaves the key's unambiguous. */
    @Override
    public String exchange(String table, String key, String keys, List<String> columns, String select) {
        String values =
                IntStream.range(0, columns.size()).mapToObj(i -> "varve__" + i).collect(Collectors.joining(", "));
        return """
                merge into %1$s using (
                select * from (select null, * from (
                %2$s
                ) union all select id%3$s from %4$s) as successor (%5$s, %6$s)
                ) on %7$s = %5$s
                when matched then delete
                when not matched and %5$s is null then insert (%8$s) values (%6$s)""".formatted(
                table, select, ", null".repeat(columns.size()), keys, KEY, values, key, String.join(", ", columns));
    }
}
