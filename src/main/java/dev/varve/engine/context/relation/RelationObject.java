package dev.varve.engine.context.relation;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.TemplateErrorCode;
import dev.varve.warehouse.Ability;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.Quoting;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.RelationKind;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.SchemaName;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A relation in a template: {@code this}, or what {@code ref()} gives. It is immutable, and prints as its SQL. */
public final class RelationObject implements HostObject {
    private final Dialect dialect;
    private final RelationPath path;
    private final @Nullable RelationType type;
    private final Policy included;
    private final Policy quoted;
    private final Reading reading;

    /**
     * How a relation is read where that takes more than its name.
     *
     * @param external SQL that stands in for the name, such as a file's path
     * @param informationSchemaView a fourth part, after {@code INFORMATION_SCHEMA}
     */
    record Reading(
            RowFilter rows,
            @Nullable String external,
            @Nullable String informationSchemaView) {
        static final Reading BY_NAME = new Reading(RowFilter.NONE, null, null);
    }

    RelationObject(
            Dialect dialect,
            RelationPath path,
            @Nullable RelationType type,
            Policy included,
            Policy quoted,
            Reading reading) {
        String identifier = path.identifier();
        if (identifier != null && type != null && type.kind() != null) {
            dialect.checkLength(identifier);
        }
        this.dialect = dialect;
        this.path = path;
        this.type = type;
        this.included = included;
        this.quoted = quoted;
        this.reading = reading;
    }

    public static RelationObject of(Dialect dialect, RelationName name) {
        Quoting quoting = name.quoting();
        return named(
                dialect,
                new RelationPath(name.database(), name.schema(), name.identifier()),
                new Policy(quoting.database(), quoting.schema(), quoting.identifier()));
    }

    public static RelationObject of(Dialect dialect, Relation relation) {
        return of(dialect, relation.name()).withKind(relation.kind());
    }

    /** A relation without an identifier, as templates pass schemas around. */
    public static RelationObject of(Dialect dialect, SchemaName schema) {
        return of(dialect, schema.relation("")).withoutIdentifier();
    }

    static RelationObject named(Dialect dialect, RelationPath path, Policy quoted) {
        return new RelationObject(dialect, path, null, Policy.ALL, quoted, Reading.BY_NAME);
    }

    /** The name in the warehouse. It is an error for a relation that has no identifier. */
    public RelationName name() {
        String identifier = required(path.identifier(), "an identifier");
        return included.schema() && path.schema() != null
                ? new RelationName(path.database(), path.schema(), identifier, quoting())
                : new RelationName(null, null, identifier, quoting());
    }

    /** The name with every part that it has, even those that are left out when it is printed. */
    public RelationName wholeName() {
        return including(Policy.ALL).name();
    }

    /** The schema that holds the relation. It is an error for a relation that has none. */
    public SchemaName schemaName() {
        return new SchemaName(path.database(), required(path.schema(), "a schema"), quoting());
    }

    /** Empty where the type is not known, or is not one that a warehouse stores. */
    public Optional<RelationKind> kind() {
        return Optional.ofNullable(type == null ? null : type.kind());
    }

    /** The name with its kind. It is an error for a relation whose type is not known. */
    public Relation relation() {
        return new Relation(
                name(),
                kind().orElseThrow(() -> TemplateErrorCode.TEMPLATE_VALUE.error(
                        "It is not known whether " + render() + " is a table or a view",
                        "Look it up with load_relation(), or say which with incorporate(type='table').")));
    }

    /** Whether it is a table or view that can be looked up, and not a CTE, a file or a whole schema. */
    public boolean isInCatalog() {
        return path.identifier() != null && type != RelationType.CTE && reading.external() == null;
    }

    public RelationObject withKind(RelationKind kind) {
        return withType(RelationType.of(kind));
    }

    public RelationObject filtered(RowFilter rows) {
        return withReading(new Reading(rows, reading.external(), reading.informationSchemaView()));
    }

    RelationObject withoutIdentifier() {
        return withPath(new RelationPath(path.database(), path.schema(), null))
                .including(included.with(null, null, false));
    }

    /** The {@code INFORMATION_SCHEMA} of this relation's database, or one of its views. */
    public RelationObject informationSchema(@Nullable String view) {
        return new RelationObject(
                dialect,
                new RelationPath(path.database(), null, "INFORMATION_SCHEMA"),
                RelationType.VIEW,
                new Policy(path.database() != null, false, true),
                quoted.with(null, null, false),
                new Reading(RowFilter.NONE, null, view));
    }

    /** The name as SQL, without any filter on the rows. */
    public String render() {
        if (reading.external() != null) {
            return reading.external();
        }
        StringJoiner parts = new StringJoiner(".");
        String schema = included.schema() ? path.schema() : null;
        if (schema == null) {
            addPart(parts, path.database(), included.database(), quoted.database());
        } else {
            parts.add(
                    dialect.qualifier(new SchemaName(included.database() ? path.database() : null, schema, quoting())));
        }
        addPart(parts, path.identifier(), included.identifier(), quoted.identifier());
        addPart(parts, reading.informationSchemaView(), true, false);
        return parts.toString();
    }

    private void addPart(StringJoiner parts, @Nullable String part, boolean include, boolean quote) {
        if (include && part != null) {
            parts.add(quote ? dialect.quote(part) : part);
        }
    }

    private Quoting quoting() {
        return new Quoting(quoted.database(), quoted.schema(), quoted.identifier());
    }

    private String required(@Nullable String part, String description) {
        if (part == null) {
            throw TemplateErrorCode.TEMPLATE_VALUE.error(
                    "The relation " + render() + " needs " + description + " here");
        }
        return part;
    }

    Dialect dialect() {
        return dialect;
    }

    RelationPath path() {
        return path;
    }

    @Nullable
    RelationType type() {
        return type;
    }

    Policy included() {
        return included;
    }

    Policy quoted() {
        return quoted;
    }

    Reading reading() {
        return reading;
    }

    RelationObject withPath(RelationPath path) {
        return new RelationObject(dialect, path, type, included, quoted, reading);
    }

    RelationObject withType(@Nullable RelationType type) {
        return new RelationObject(dialect, path, type, included, quoted, reading);
    }

    RelationObject including(Policy included) {
        return new RelationObject(dialect, path, type, included, quoted, reading);
    }

    RelationObject quoting(Policy quoted) {
        return new RelationObject(dialect, path, type, included, quoted, reading);
    }

    RelationObject withReading(Reading reading) {
        return new RelationObject(dialect, path, type, included, quoted, reading);
    }

    /** Packages recognise a relation by a type name that ends in {@code Relation}. */
    @Override
    public String typeName() {
        return dialect.displayName() + "Relation";
    }

    @Override
    public @Nullable Object attribute(String name) {
        return RelationMembers.attribute(this, name);
    }

    @Override
    public Set<String> methods() {
        return RelationMembers.METHODS;
    }

    @Override
    public @Nullable Object invoke(String method, Arguments arguments) {
        return RelationMembers.invoke(this, method, arguments);
    }

    @Override
    public boolean has(@Nullable Object key) {
        return key instanceof String name && RelationMembers.has(this, name);
    }

    /** As in dbt, where packages tell a relation from a string with {@code is mapping}. */
    @Override
    public boolean isMapping() {
        return true;
    }

    @Override
    public String text() {
        return reading.rows()
                .applyTo(render(), dialect.supports(Ability.UNNAMED_SUBQUERIES) ? null : path.identifier());
    }

    @Override
    public String repr() {
        return "<" + typeName() + " " + render() + ">";
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RelationObject that
                && path.equals(that.path)
                && type == that.type
                && included.equals(that.included)
                && quoted.equals(that.quoted)
                && reading.equals(that.reading);
    }

    @Override
    public int hashCode() {
        return Objects.hash(path.schema(), path.identifier());
    }

    @Override
    public String toString() {
        return text();
    }
}
