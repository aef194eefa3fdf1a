package dev.varve.warehouse;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A constraint that a table has.
 *
 * @param definition as a table's DDL would hold it, without its name, and spelt alike for constraints that are alike
 * @param parent the table that a foreign key refers to
 */
public record StoredConstraint(
        RelationName table,
        ConstraintKind kind,
        String name,
        List<String> columns,
        String definition,
        @Nullable RelationName parent,
        List<String> parentColumns) {}
