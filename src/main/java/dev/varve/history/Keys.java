package dev.varve.history;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A snapshot's key in SQL. Queries carry its parts as the columns {@code varve__key_0}, {@code varve__key_1}, …. */
final class Keys {
    private static final int SAMPLE_SIZE = 10;

    private final Workspace workspace;
    private final List<String> parts;

    Keys(Workspace workspace, List<String> parts) {
        this.workspace = workspace;
        this.parts = parts;
    }

    /** The select items that work the parts out, named {@code prefix} and their number. */
    List<String> projection(String prefix) {
        return each(index -> "(" + parts.get(index) + ") as " + prefix + index);
    }

    List<String> projection() {
        return projection("varve__key_");
    }

    /** The names of the parts, each after {@code qualifier}, which is empty or an alias and a dot. */
    List<String> names(String qualifier) {
        return numbered(qualifier + "varve__key_");
    }

    List<String> numbered(String prefix) {
        return each(index -> prefix + index);
    }

    /** The names of the parts, separated by commas. */
    String columns() {
        return Sql.list(names(""));
    }

    /** A join condition. A single part is never null in a sound row, and plain equality is faster. */
    String match(String left, String right) {
        return parts.size() == 1 ? left + ".varve__key_0 = " + right + ".varve__key_0" : matchEvenNull(left, right);
    }

    private String matchEvenNull(String left, String right) {
        return String.join(
                " and ",
                each(index -> workspace
                        .dialect()
                        .nullSafeJoin(left + ".varve__key_" + index, right + ".varve__key_" + index)));
    }

    /** Matches the rows called {@code alias} with those of the table that a statement changes. */
    String matchTarget(String alias) {
        return String.join(
                " and ",
                each(index -> workspace
                        .dialect()
                        .nullSafeJoin("(" + parts.get(index) + ")", alias + ".varve__key_" + index)));
    }

    /** Whether the row called {@code alias} has one of the keys in {@code rows}. */
    String among(String alias, String rows) {
        return "exists (select 1 from " + rows + " wanted where " + match("wanted", alias) + ")";
    }

    /** The same, where a null key is one of them too. */
    String amongEvenNull(String alias, String rows) {
        return "exists (select 1 from " + rows + " wanted where " + matchEvenNull("wanted", alias) + ")";
    }

    String isNull() {
        return "(" + String.join(" and ", each(index -> "varve__key_" + index + " is null")) + ")";
    }

    /** The keys that occur more than once among the rows that meet the condition. */
    String repeated(String rows, String condition) {
        return "(select %1$s from %2$s keyed where %3$s group by %1$s having count(*) > 1)"
                .formatted(columns(), rows, condition);
    }

    /** The first few keys of the rows that meet the condition, as text. */
    List<String> sample(String rows, String condition) {
        List<String> texts = names("").stream().map(workspace.terms()::text).toList();
        String select =
                "select %s from (select %2$s from %3$s keyed where %4$s group by %2$s order by %2$s limit %5$s) few"
                        .formatted(Sql.list(numberedAs(texts), names("")), columns(), rows, condition, SAMPLE_SIZE);
        List<String> keys = new ArrayList<>();
        for (Workspace.Row row : workspace.query(select + " order by " + columns())) {
            String key = String.join(", ", each(row::text));
            keys.add(parts.size() == 1 ? key : "(" + key + ")");
        }
        return keys;
    }

    private List<String> numberedAs(List<String> values) {
        return each(index -> values.get(index) + " as varve__text_" + index);
    }

    /** A sample for a message. */
    static String listed(List<String> sample) {
        return String.join(", ", sample) + (sample.size() == SAMPLE_SIZE ? " (the first ten)" : "");
    }

    private List<String> each(IntFunction<String> part) {
        return IntStream.range(0, parts.size()).mapToObj(part).toList();
    }

    @Override
    public String toString() {
        return parts.size() == 1 ? parts.get(0) : "(" + String.join(", ", parts) + ")";
    }
}
