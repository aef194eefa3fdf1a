package dev.varve.identity.lookup;

import dev.varve.warehouse.Session;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One row of a query whose column types are known. */
record Cells(List<@Nullable Object> values) {
    static <T> List<T> read(Session session, String select, Function<Cells, T> reader) {
        return session.query(select).rows().stream().map(Cells::new).map(reader).toList();
    }

    @Nullable
    String optionalText(int column) {
        return (String) values.get(column);
    }

    String text(int column) {
        return (String) present(column);
    }

    LocalDateTime time(int column) {
        return (LocalDateTime) present(column);
    }

    long count(int column) {
        return ((Number) present(column)).longValue();
    }

    private Object present(int column) {
        return Objects.requireNonNull(values.get(column));
    }
}
