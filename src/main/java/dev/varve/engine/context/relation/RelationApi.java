package dev.varve.engine.context.relation;

import dev.varve.format.Plain;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.Values;
import dev.varve.project.manifest.Location;
import dev.varve.project.manifest.Quoting;
import dev.varve.project.manifest.Source;
import dev.varve.project.manifest.UserFunction;
import dev.varve.warehouse.Ability;
import dev.varve.warehouse.Dialect;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes relations that are quoted as the project asks. Templates know it as {@code api.Relation}. */
public final class RelationApi implements HostObject {
    private static final String CTE_PREFIX = "__dbt__cte__";
    private static final Set<String> METHODS = Set.of(
            "add_ephemeral_prefix",
            "create",
            "create_from",
            "from_dict",
            "get_default_include_policy",
            "get_default_quote_policy",
            "get_relation_type",
            "scd_args");

    private final Dialect dialect;
    private final Policy quoted;

    public RelationApi(Dialect dialect, Quoting quoting) {
        this(dialect, Policy.of(dialect, quoting));
    }

    RelationApi(Dialect dialect, Policy quoted) {
        this.dialect = dialect;
        this.quoted = quoted;
    }

    public RelationObject create(@Nullable String database, @Nullable String schema, @Nullable String identifier) {
        return RelationObject.named(dialect, new RelationPath(database, schema, identifier), quoted);
    }

    public RelationObject at(Location location) {
        return create(location.database(), location.schema(), location.identifier());
    }

    /** A source follows its own quoting, never the project's, and may be a file. */
    public RelationObject of(Source source) {
        RelationObject table = at(source.location()).quoting(Policy.of(dialect, source.quoting()));
        String external = dialect.supports(Ability.LOCAL_FILES) ? ExternalLocation.of(source) : null;
        return table.withReading(new RelationObject.Reading(RowFilter.NONE, external, null));
    }

    public RelationObject of(UserFunction function) {
        return at(function.location()).withType(RelationType.FUNCTION);
    }

    /** The CTE that stands for an ephemeral model with this alias. */
    public RelationObject cte(String alias) {
        return create(null, null, CTE_PREFIX + alias)
                .withType(RelationType.CTE)
                .quoting(Policy.ALL.with(null, null, !isPlainName(alias)));
    }

    private static boolean isPlainName(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (!Character.isLetterOrDigit(name.charAt(i)) && name.charAt(i) != '_') {
                return false;
            }
        }
        return true;
    }

    /** Whether the project quotes that part of a name: {@code database}, {@code schema} or {@code identifier}. */
    public boolean quotes(String part) {
        return Values.isTrue(quoting().get(part));
    }

    public Map<String, Object> quoting() {
        return quoted.toMap();
    }

    @Override
    public String typeName() {
        return "api.Relation";
    }

    @Override
    public Object attribute(String name) {
        return RelationType.constant(name);
    }

    @Override
    public Set<String> methods() {
        return METHODS;
    }

    @Override
    public @Nullable Object invoke(String method, Arguments arguments) {
        return switch (method) {
            case "create" -> create(arguments);
            case "create_from" ->
                createFrom(arguments.bind(method, "quoting", "relation_config").get("relation_config"));
            case "from_dict" ->
                RelationMembers.incorporate(
                        create(null, null, null),
                        Plain.map(arguments.bind(method, "data").get("data")));
            case "add_ephemeral_prefix" ->
                CTE_PREFIX + Values.str(arguments.bind(method, "name").get("name"));
            case "get_relation_type" -> {
                RelationType type =
                        RelationType.parse(arguments.bind(method, "value").get("value"));
                yield type == null ? null : type.label();
            }
            case "scd_args" -> {
                Parameters parameters = arguments.bind(method, "primary_key", "updated_at");
                var parts = Values.list(Plain.list(parameters.get("primary_key")));
                parts.add(parameters.get("updated_at"));
                yield parts;
            }
            case "get_default_quote_policy" -> Policy.quotedBy(dialect).toMap();
            default -> Policy.ALL.toMap();
        };
    }

    /** Keywords beyond the four parameters set the relation's other fields, such as {@code quote_policy}. */
    private RelationObject create(Arguments arguments) {
        String[] names = {"database", "schema", "identifier", "type"};
        Parameters positional = new Arguments(arguments.positional(), Map.of()).bind("create", names);
        Map<String, @Nullable Object> fields = new LinkedHashMap<>(arguments.keywords());
        for (String name : names) {
            fields.putIfAbsent(name, positional.get(name, null));
        }
        fields.put("path", new LinkedHashMap<>(fields));
        return RelationMembers.incorporate(create(null, null, null), fields);
    }

    private RelationObject createFrom(@Nullable Object node) {
        Map<String, Object> parts = new LinkedHashMap<>(Plain.map(node));
        parts.putIfAbsent("identifier", parts.get("alias"));
        return RelationObject.named(dialect, new RelationPath(null, null, null).with(parts), quoted);
    }
}
