package dev.varve.warehouse;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How one warehouse spells names, values and types, and what it can do. It needs no connection. */
public interface Dialect {
    /** The warehouse's name for messages, such as {@code PostgreSQL}. */
    String displayName();

    boolean supports(Ability ability);

    ConstraintSupport support(ConstraintKind constraint);

    /** Fails with {@code NOT_SUPPORTED} unless the warehouse has the ability that {@code feature} needs. */
    default void require(Ability ability, String feature) {
        if (!supports(ability)) {
            throw Diagnostic.of(StandardErrorCode.NOT_SUPPORTED, displayName() + " does not support " + feature + ".")
                    .toException();
        }
    }

    /** Fails with {@code NOT_SUPPORTED} for a warehouse that Varve can only parse projects for. */
    default Expressions expressions() {
        throw Diagnostic.of(StandardErrorCode.NOT_SUPPORTED, "Varve cannot read JSON on " + displayName() + ".")
                .toException();
    }

    String quote(String identifier);

    /** Whether the parts of a relation's name are quoted where the project's {@code quoting} does not say. */
    default boolean quotesByDefault() {
        return true;
    }

    /** Two identifiers name the same thing exactly when their keys are equal. */
    String identifierKey(String identifier, boolean quoted);

    /** The most UTF-8 bytes that an identifier keeps. */
    int maxIdentifierBytes();

    /**
     * {@code base} with a suffix, short enough for the warehouse. Where it has to be cut, a hash of the whole keeps
     * two long names apart.
     */
    String suffixed(String base, String suffix);

    /** Fails with {@link WarehouseErrorCode#IDENTIFIER_TOO_LONG} where the database would cut the name short. */
    void checkLength(String identifier);

    String render(RelationName name);

    String render(SchemaName name);

    /** What stands before the last dot in the name of a relation in this schema. */
    String qualifier(SchemaName name);

    /** A plain value, other than a list or a map, as SQL. */
    String literal(@Nullable Object value);

    /** Fails with {@link WarehouseErrorCode#INVALID_TYPE} on bad syntax. An unknown name is a {@link SqlType.Named}. */
    SqlType parseType(String text);

    /** Equal for the types that a contract takes for one another when it checks a query. */
    default SqlType family(SqlType type) {
        return type;
    }

    /** The type as DDL writes it. */
    String typeName(SqlType type);

    /** The warehouse's name for one of dbt's portable type names. Any other name stays as it is. */
    default String translateType(String name) {
        return name.equalsIgnoreCase("string") ? "TEXT" : name;
    }

    /** The type for a column whose values suggest this one, such as {@code integer} or {@code text}. */
    default String inferredType(String standardName) {
        return standardName;
    }

    String createSchemaStatement(SchemaName schema);

    /** Drops the schema, if it exists, with all that it holds. */
    String dropSchemaStatement(SchemaName schema);

    /** Drops the relation, if it exists, with the views that are bound to it. */
    String dropStatement(Relation relation);

    /** Drops one of Varve's passing tables, if it exists, and leaves none of its files. */
    default String discardStatement(RelationName table) {
        return dropStatement(new Relation(table, RelationKind.TABLE));
    }

    /** Renames a relation within its schema. */
    String renameStatement(Relation relation, RelationName target);

    /** What keeps other writers, but not readers, out of a table until the transaction ends, where that is needed. */
    default Optional<String> lockTableStatement(RelationName table) {
        return Optional.empty();
    }

    /** An equality under which null equals null, in a form that the warehouse can join by quickly. */
    default String nullSafeJoin(String left, String right) {
        return left + " is not distinct from " + right;
    }

    /** A value cast to a column's type. The fields of a struct go by their names, and one that it lacks is null. */
    default String converted(String value, SqlType from, Column to) {
        return "cast(" + value + " as " + to.typeName() + ")";
    }

    /** The value in a form that {@code is distinct from} accepts, where the warehouse cannot compare a nested one. */
    default String equatable(String value, SqlType type) {
        return value;
    }
}
