package dev.varve.engine.context.relation;

import dev.varve.engine.context.relation.RelationObject.Reading;
import dev.varve.format.Plain;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.TemplateErrorCode;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The attributes and methods that a relation has in templates. */
final class RelationMembers {
    static final Set<String> METHODS = Set.of(
            "add_ephemeral_prefix",
            "create",
            "get",
            "include",
            "incorporate",
            "information_schema",
            "information_schema_only",
            "matches",
            "quote",
            "quoted",
            "relation_max_name_length",
            "render",
            "render_event_time_filtered",
            "render_limited",
            "replace",
            "replace_path",
            "to_dict",
            "with_suffix",
            "without_identifier");

    private static final String[] PARTS = {"database", "schema", "identifier"};

    private RelationMembers() {}

    static @Nullable Object attribute(RelationObject relation, String name) {
        RelationType type = relation.type();
        return switch (name) {
            case "database" -> relation.path().database();
            case "schema" -> relation.path().schema();
            case "identifier", "name", "table" -> relation.path().identifier();
            case "type" -> type == null ? null : type.label();
            case "is_table" -> type == RelationType.TABLE;
            case "is_view" -> type == RelationType.VIEW;
            case "is_materialized_view" -> type == RelationType.MATERIALIZED_VIEW;
            case "is_cte" -> type == RelationType.CTE;
            case "is_pointer" -> type == RelationType.POINTER_TABLE;
            case "is_function" -> type == RelationType.FUNCTION;
            case "can_be_renamed", "can_be_replaced" -> type == RelationType.TABLE || type == RelationType.VIEW;
            case "path" -> relation.path().toMap();
            case "include_policy" -> relation.included().toMap();
            case "quote_policy" -> relation.quoted().toMap();
            case "quote_character" -> relation.dialect().quote("x").substring(0, 1);
            case "limit" -> relation.reading().rows().limit();
            case "external" -> relation.reading().external();
            case "information_schema_view" -> relation.reading().informationSchemaView();
            case "dbt_created" -> false;
            case "catalog" -> null;
            default -> RelationType.constant(name);
        };
    }

    static boolean has(RelationObject relation, String name) {
        return !(attribute(relation, name) instanceof Undefined);
    }

    static @Nullable Object invoke(RelationObject relation, String method, Arguments arguments) {
        return switch (method) {
            case "render" -> relation.render();
            case "render_limited", "render_event_time_filtered" -> relation.text();
            case "include" -> relation.including(changed(relation.included(), arguments.bind(method, PARTS)));
            case "quote" -> relation.quoting(changed(relation.quoted(), arguments.bind(method, PARTS)));
            case "quoted" ->
                relation.dialect()
                        .quote(Values.str(arguments.bind(method, "identifier").get("identifier")));
            case "incorporate", "replace" -> incorporate(relation, arguments.keywords());
            case "replace_path" -> relation.withPath(relation.path().with(arguments.keywords()));
            case "without_identifier" -> relation.withoutIdentifier();
            case "with_suffix" ->
                withSuffix(relation, arguments.bind(method, "suffix").string("suffix"));
            case "information_schema", "information_schema_only" ->
                relation.informationSchema(
                        arguments.bind(method, "view_name").get("view_name", null) instanceof String view
                                ? view
                                : null);
            case "matches" -> matches(relation, arguments.bind(method, PARTS));
            case "relation_max_name_length" -> (long) relation.dialect().maxIdentifierBytes();
            case "get" -> get(relation, arguments.bind(method, "key", "default"));
            case "to_dict" -> toDictionary(relation);
            default -> new RelationApi(relation.dialect(), relation.quoted()).invoke(method, arguments);
        };
    }

    /** The relation with the given fields replaced. A path or a policy need name only the parts that change. */
    static RelationObject incorporate(RelationObject relation, Map<String, @Nullable Object> fields) {
        Reading reading = relation.reading();
        Object limit = fields.getOrDefault("limit", reading.rows().limit());
        Object external = fields.getOrDefault("external", reading.external());
        Object view = fields.getOrDefault("information_schema_view", reading.informationSchemaView());
        return new RelationObject(
                relation.dialect(),
                relation.path().with(Plain.map(fields.get("path"))),
                fields.containsKey("type") ? RelationType.parse(fields.get("type")) : relation.type(),
                relation.included().with(Plain.map(fields.get("include_policy"))),
                relation.quoted().with(Plain.map(fields.get("quote_policy"))),
                new Reading(
                        new RowFilter(
                                limit instanceof Long rows ? rows : null,
                                reading.rows().condition()),
                        external instanceof String sql ? sql : null,
                        view instanceof String name ? name : null));
    }

    private static Policy changed(Policy policy, Parameters parts) {
        return policy.with(parts.get("database", null), parts.get("schema", null), parts.get("identifier", null));
    }

    private static RelationObject withSuffix(RelationObject relation, String suffix) {
        RelationPath path = relation.path();
        String identifier = relation.dialect().suffixed(relation.name().identifier(), suffix);
        return relation.withPath(new RelationPath(path.database(), path.schema(), identifier));
    }

    private static boolean matches(RelationObject relation, Parameters wanted) {
        Map<String, Object> path = relation.path().toMap();
        boolean searched = false;
        boolean same = true;
        for (String part : PARTS) {
            String name = wanted.optionalString(part);
            searched |= name != null;
            same &= name == null || name.equals(path.get(part));
        }
        if (!searched) {
            throw TemplateErrorCode.TEMPLATE_ARGUMENTS.error("matches() needs a database, a schema or an identifier");
        }
        return same;
    }

    private static @Nullable Object get(RelationObject relation, Parameters parameters) {
        String key = parameters.string("key");
        if (key.equals("metadata")) {
            return Plain.mapOf("type", relation.typeName());
        }
        return has(relation, key) ? attribute(relation, key) : parameters.get("default", null);
    }

    private static Map<String, Object> toDictionary(RelationObject relation) {
        Map<String, Object> dictionary = Plain.mapOf();
        for (String key : new String[] {"path", "type", "quote_character", "include_policy", "quote_policy"}) {
            dictionary.put(key, attribute(relation, key));
        }
        return dictionary;
    }
}
