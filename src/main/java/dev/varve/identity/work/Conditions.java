package dev.varve.identity.work;

import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.SqlType;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Collectors;

/** SQL for conditions that the state and the resolver share. */
public final class Conditions {
    private Conditions() {}

    /** That two rows, known by their aliases, agree in these columns. */
    public static String equal(String left, String right, List<String> columns) {
        return columns.stream()
                .map(column -> left + "." + column + " = " + right + "." + column)
                .collect(Collectors.joining(" and "));
    }

    /** That a column is no earlier than a time in UTC. It stays bare where it can, so that indexes and partitions apply. */
    public static String since(Dialect dialect, String column, SqlType type, LocalDateTime time) {
        return type instanceof SqlType.Timestamp timestamp && timestamp.zoned()
                ? column + " >= " + dialect.literal(time.atOffset(ZoneOffset.UTC))
                : dialect.expressions().time(column, type) + " >= " + dialect.literal(time);
    }
}
