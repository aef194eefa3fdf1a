package dev.varve.engine.context;

import java.util.Map;

/**
 * A node's rendered code.
 *
 * @param body the rendered text alone
 * @param ctes the CTE of each ephemeral model that it reads, directly or not, by unique id and in the order of need
 * @param sql the body with those CTEs, ready to run
 */
public record CompiledSql(String body, Map<String, String> ctes, String sql) {
    static CompiledSql of(String body, Map<String, String> ctes) {
        return new CompiledSql(body, ctes, CommonTableExpressions.inject(body, ctes.values()));
    }
}
