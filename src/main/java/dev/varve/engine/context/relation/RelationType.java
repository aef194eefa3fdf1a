package dev.varve.engine.context.relation;

import dev.varve.jinja.TemplateErrorCode;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import dev.varve.warehouse.RelationKind;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a template can say that a relation is. */
enum RelationType {
    TABLE("Table", RelationKind.TABLE),
    VIEW("View", RelationKind.VIEW),
    MATERIALIZED_VIEW("MaterializedView", RelationKind.MATERIALIZED_VIEW),
    CTE("CTE", null),
    EPHEMERAL("Ephemeral", null),
    EXTERNAL("External", null),
    POINTER_TABLE("PointerTable", null),
    FUNCTION("Function", null);

    private final String constant;
    private final @Nullable RelationKind kind;
    private final String label = name().toLowerCase(Locale.ROOT);

    RelationType(String constant, @Nullable RelationKind kind) {
        this.constant = constant;
        this.kind = kind;
    }

    static RelationType of(RelationKind kind) {
        return valueOf(kind.name());
    }

    /** The type that a template names, or null for None. */
    static @Nullable RelationType parse(@Nullable Object label) {
        if (label == null || label instanceof Undefined) {
            return null;
        }
        for (RelationType type : values()) {
            if (type.label.equals(label)) {
                return type;
            }
        }
        throw TemplateErrorCode.TEMPLATE_VALUE.error(
                Values.repr(label) + " is not a type of relation",
                "The types are "
                        + Arrays.stream(values()).map(RelationType::label).toList() + ".");
    }

    /** The value of a constant such as {@code api.Relation.MaterializedView}, or {@link Undefined#MISSING}. */
    static Object constant(String name) {
        for (RelationType type : values()) {
            if (type.constant.equals(name)) {
                return type.label;
            }
        }
        return Undefined.MISSING;
    }

    String label() {
        return label;
    }

    /** Null for a type that is not stored in a warehouse. */
    @Nullable
    RelationKind kind() {
        return kind;
    }
}
