package dev.varve.project.parse;

import dev.varve.format.Plain;
import dev.varve.project.config.Fields;
import dev.varve.project.manifest.Dependencies;
import dev.varve.project.manifest.Location;
import dev.varve.project.manifest.NodeConfig;
import dev.varve.project.manifest.ResourceType;
import dev.varve.project.manifest.SavedQuery;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Builds saved queries in the shape of dbt's manifest. */
final class SavedQueryReader {
    private static final List<String> KEYS =
            List.of("name", "query_params", "description", "label", "exports", "config", "tags");

    private SavedQueryReader() {}

    static SavedQuery read(Entry entry, Workspace workspace) {
        Fields fields = entry.fields().only(KEYS);
        Configs.Resolved resolved =
                workspace.configs().resolve(ResourceType.SAVED_QUERY, entry.identity(), entry.configLayers());
        NodeConfig config = resolved.config();
        fields.required("query_params");
        Fields query = fields.mapping("query_params");
        List<Object> exports = new ArrayList<>();
        for (Fields export : fields.mappings("exports")) {
            exports.add(export(export, config, workspace.locator().inTarget(export.name())));
        }
        Map<String, Object> details = Plain.mapOf(
                "query_params",
                        Plain.mapOf(
                                "metrics", query.texts("metrics"),
                                "group_by", query.texts("group_by"),
                                "where", MetricReader.filter(query, "where"),
                                "order_by", query.texts("order_by"),
                                "limit", query.integer("limit")),
                "exports", exports,
                "description", workspace.descriptions().optional(fields, entry.packageName(), config.enabled()),
                "label", fields.text("label"),
                "metadata", null);
        return new SavedQuery(
                entry.identity(), details, entry.sortedTags(config), config, resolved.unrendered(), Dependencies.NONE);
    }

    private static Map<String, Object> export(Fields export, NodeConfig inherited, Location target) {
        Fields own = export.mapping("config");
        Fields config = Fields.of(
                Setting.merge(inherited.values(), own.values()), "an export of " + export.subject(), export.position());
        return Plain.mapOf(
                "name", export.name(),
                "config",
                        Plain.mapOf(
                                "export_as", config.requiredChoice("export_as", List.of("table", "view")),
                                "schema_name", config.text("schema_name", config.text("schema", target.schema())),
                                "alias", own.text("alias", target.identifier()),
                                "database", own.has("database") ? own.text("database") : target.database()),
                "unrendered_config", own.values());
    }
}
