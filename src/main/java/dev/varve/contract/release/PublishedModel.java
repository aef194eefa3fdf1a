package dev.varve.contract.release;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.diagnostic.VarveException;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.SqlType;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One version of a model, or a snapshot or a seed, as its readers see it.
 *
 * @param position the properties file that declares it, else its own file
 * @param columns by lower-case name, in the order of declaration
 * @param constraints those of its columns and its own, in one form
 */
public record PublishedModel(
        String id,
        String packageName,
        String name,
        String alias,
        String description,
        @Nullable String version,
        @Nullable String latestVersion,
        @Nullable OffsetDateTime deprecationDate,
        SourcePosition position,
        Access access,
        String materialized,
        boolean enforced,
        Map<String, Column> columns,
        List<Constraint> constraints,
        @Nullable Object acceptedBreaks) {
    private static final Set<String> WITH_CONSTRAINTS = Set.of("table", "incremental", "snapshot", "seed");

    /** From the narrowest to the widest. */
    public enum Access {
        PRIVATE,
        PROTECTED,
        PUBLIC;

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The type is as declared, with an alias such as {@code string} resolved. */
    public record Column(
            String name, boolean quoted, @Nullable String type, String description) {}

    /** {@code orders}, or {@code orders.v2}, which also selects it. */
    public String label() {
        return version == null ? name : name + ".v" + version;
    }

    /** Whether an unpinned ref leads here. */
    public boolean isLatest() {
        return version == null || version.equals(latestVersion);
    }

    public boolean isPastDeprecation(Instant now) {
        return deprecationDate != null && deprecationDate.toInstant().isBefore(now);
    }

    /** Parses the type of a column that declares one. */
    SqlType typeOf(Column column, Dialect dialect) {
        try {
            return dialect.parseType(Objects.requireNonNull(column.type()));
        } catch (VarveException e) {
            throw e.diagnostic()
                    .withMessage("In " + label() + ", column " + column.name() + ": "
                            + e.diagnostic().message())
                    .orAt(position)
                    .withHint("Correct its data_type.")
                    .toException(e);
        }
    }

    boolean keepsConstraints() {
        return WITH_CONSTRAINTS.contains(materialized);
    }

    /** What all versions of one model share. */
    public String family() {
        return packageName + "." + name;
    }
}
