package dev.varve.contract.release;

import dev.varve.format.Plain;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Contracts as one document of the Open Data Contract Standard. It keeps to what version 3.0.2 has, which later
 * releases of version 3 accept too. What the standard has no field for goes into {@code customProperties}.
 */
public final class OpenDataContract {
    private final Dialect dialect;

    public OpenDataContract(Dialect dialect) {
        this.dialect = dialect;
    }

    /** The document's identity. {@code status} is one of the standard's, such as {@code active}. */
    public record Heading(String id, String name, String version, String status) {}

    public Map<String, Object> document(Heading heading, List<PublishedModel> models) {
        return Plain.mapOf(
                "apiVersion", "v3.0.2",
                "kind", "DataContract",
                "id", heading.id(),
                "name", heading.name(),
                "version", heading.version(),
                "status", heading.status(),
                "schema", models.stream().map(this::object).toList());
    }

    private Map<String, Object> object(PublishedModel model) {
        Map<String, Object> object = Plain.mapOf(
                "name",
                model.label(),
                "physicalName",
                model.alias(),
                "logicalType",
                "object",
                "physicalType",
                model.materialized().endsWith("view") ? "view" : "table");
        putUnlessEmpty(object, "description", model.description());
        object.put(
                "properties",
                model.columns().entrySet().stream()
                        .map(column -> property(model, column.getKey(), column.getValue()))
                        .toList());

        List<Object> custom = new ArrayList<>();
        addCustom(custom, "dbtUniqueId", model.id());
        addCustom(custom, "access", model.access().key());
        addCustom(custom, "version", model.version());
        addCustom(custom, "latestVersion", model.latestVersion());
        addCustom(
                custom,
                "deprecationDate",
                model.deprecationDate() == null
                        ? null
                        : model.deprecationDate().toInstant().toString());
        for (Constraint constraint : model.constraints()) {
            if (!hasOwnField(constraint)) {
                addCustom(custom, "constraint", constraint.toString());
            }
        }
        object.put("customProperties", custom);
        return object;
    }

    private static boolean hasOwnField(Constraint constraint) {
        return switch (constraint.kind()) {
            case "not_null", "primary_key" -> true;
            case "unique" -> constraint.columns().size() == 1;
            default -> false;
        };
    }

    private Map<String, Object> property(PublishedModel model, String key, PublishedModel.Column column) {
        Map<String, Object> property = Plain.mapOf("name", column.name());
        if (column.type() != null) {
            property.putAll(logicalType(model.typeOf(column, dialect)));
            property.put("physicalType", column.type());
        }
        putUnlessEmpty(property, "description", column.description());
        for (Constraint constraint : model.constraints()) {
            if (constraint.implies(Constraint.on("not_null", key))) {
                property.put("required", true);
            }
            if (constraint.implies(Constraint.on("unique", key))) {
                property.put("unique", true);
            }
            if (constraint.kind().equals("primary_key") && constraint.columns().contains(key)) {
                property.put("primaryKey", true);
                property.put("primaryKeyPosition", constraint.columns().indexOf(key) + 1L);
            }
        }
        return property;
    }

    private Map<String, Object> logicalType(SqlType type) {
        Map<String, Object> fields = Plain.mapOf("logicalType", logicalName(type));
        if (type instanceof SqlType.Text text && text.length() != null) {
            fields.put("logicalTypeOptions", Plain.mapOf("maxLength", (long) text.length()));
        } else if (type instanceof SqlType.Array array) {
            fields.put("items", logicalType(array.element()));
        } else if (type instanceof SqlType.Struct struct) {
            List<Object> members = new ArrayList<>();
            for (SqlType.Field field : struct.fields()) {
                Map<String, Object> member = Plain.mapOf("name", field.name());
                member.putAll(logicalType(field.type()));
                members.add(member);
            }
            fields.put("properties", members);
        }
        return fields;
    }

    private static String logicalName(SqlType type) {
        if (type instanceof SqlType.Bool) {
            return "boolean";
        }
        if (type instanceof SqlType.Integral) {
            return "integer";
        }
        if (type instanceof SqlType.Floating
                || type instanceof SqlType.Decimal
                || type instanceof SqlType.UnboundedDecimal) {
            return "number";
        }
        if (type instanceof SqlType.Date || type instanceof SqlType.Time || type instanceof SqlType.Timestamp) {
            return "date";
        }
        if (type instanceof SqlType.Array) {
            return "array";
        }
        boolean json = type instanceof SqlType.Named named && named.name().startsWith("json");
        return json || type instanceof SqlType.Struct || type instanceof SqlType.Mapping ? "object" : "string";
    }

    private static void addCustom(List<Object> custom, String property, @Nullable String value) {
        if (value != null) {
            custom.add(Plain.mapOf("property", property, "value", value));
        }
    }

    private static void putUnlessEmpty(Map<String, Object> map, String key, String text) {
        if (!text.isBlank()) {
            map.put(key, text.strip());
        }
    }
}
