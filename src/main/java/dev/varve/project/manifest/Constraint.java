package dev.varve.project.manifest;

import dev.varve.diagnostic.SourcePosition;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A constraint on a column or on a model.
 *
 * @param to a foreign key's target as written, such as {@code ref('customers')}
 * @param columns empty on a column's constraint
 * @param targetId the unique id that {@code to} resolves to
 */
public record Constraint(
        Kind kind,
        @Nullable String name,
        @Nullable String expression,
        boolean warnUnenforced,
        boolean warnUnsupported,
        @Nullable String to,
        List<String> toColumns,
        List<String> columns,
        @Nullable String targetId,
        SourcePosition position) {

    /** dbt's {@code type} of a constraint. */
    public enum Kind {
        NOT_NULL,
        UNIQUE,
        PRIMARY_KEY,
        FOREIGN_KEY,
        CHECK,
        CUSTOM;

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Constraint withTargetId(String targetId) {
        return new Constraint(
                kind, name, expression, warnUnenforced, warnUnsupported, to, toColumns, columns, targetId, position);
    }
}
