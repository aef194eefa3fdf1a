package dev.varve.engine.context.relation;

import org.jspecify.annotations.Nullable;

/**
 * The rows that a ref or a source stands for under {@code --empty}, {@code --sample} or in a batch.
 *
 * @param limit the most rows, or null for all
 * @param condition SQL on the event time, or null for any time
 */
public record RowFilter(@Nullable Long limit, @Nullable String condition) {
    public static final RowFilter NONE = new RowFilter(null, null);

    /** Wraps a relation in subqueries. They are named after {@code aliasBase}, or left without a name if it is null. */
    String applyTo(String relation, @Nullable String aliasBase) {
        String sql = relation;
        if (limit != null) {
            sql = subquery(sql, limit == 0 ? "where false limit 0" : "limit " + limit, "limit", aliasBase);
        }
        return condition == null ? sql : subquery(sql, "where " + condition, "et_filter", aliasBase);
    }

    private static String subquery(String from, String clause, String purpose, @Nullable String aliasBase) {
        String alias = aliasBase == null ? "" : " _dbt_" + purpose + "_subq_" + aliasBase.replaceAll("(?U)\\W", "_");
        return "(select * from " + from + " " + clause + ")" + alias;
    }
}
