package dev.varve.project.parse;

import dev.varve.format.YamlMap;
import dev.varve.project.config.Fields;
import dev.varve.project.config.Profile;
import java.util.Map;

/** The other names that a warehouse's dbt adapter accepts for a relation's database and schema. */
final class KeyAliases {
    private KeyAliases() {}

    /** Each alias with the key that it stands for. Warehouses that Varve cannot open are here because it parses them. */
    static Map<String, String> of(Profile profile) {
        return switch (profile.type()) {
            case "postgres", "redshift" -> Map.of("dbname", "database");
            case "bigquery" ->
                Map.of(
                        "project",
                        "database",
                        "dataset",
                        "schema",
                        "target_project",
                        "target_database",
                        "target_dataset",
                        "target_schema");
            case "databricks" -> Map.of("catalog", "database", "target_catalog", "target_database");
            default -> Map.of();
        };
    }

    /** The fields with each alias replaced by its key. */
    static Fields resolve(Fields fields, Map<String, String> aliases) {
        Fields resolved = fields;
        for (Map.Entry<String, String> alias : aliases.entrySet()) {
            if (fields.has(alias.getKey())) {
                YamlMap values = resolved.values().copy();
                values.put(
                        alias.getValue(),
                        values.remove(alias.getKey()),
                        fields.position(alias.getKey()).line());
                resolved = new Fields(values, fields.subject());
            }
        }
        return resolved;
    }
}
