package dev.varve.project.parse;

import dev.varve.format.Plain;
import dev.varve.format.YamlMap;
import dev.varve.jinja.Values;
import dev.varve.project.config.Fields;
import dev.varve.project.config.ProjectErrorCode;
import dev.varve.project.manifest.Freshness;
import dev.varve.project.manifest.Identity;
import dev.varve.project.manifest.Location;
import dev.varve.project.manifest.NodeConfig;
import dev.varve.project.manifest.Properties;
import dev.varve.project.manifest.Quoting;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.ResourceType;
import dev.varve.project.manifest.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Builds source tables and their tests, with the changes that {@code overrides} entries make to a package's sources. */
final class SourceReader {
    private static final List<String> SOURCE_KEYS = List.of(
            "name",
            "description",
            "database",
            "schema",
            "loader",
            "tables",
            "config",
            "quoting",
            "freshness",
            "loaded_at_field",
            "loaded_at_query",
            "meta",
            "tags",
            "overrides");
    private static final List<String> TABLE_KEYS = List.of(
            "name",
            "description",
            "identifier",
            "columns",
            "data_tests",
            "tests",
            "config",
            "quoting",
            "freshness",
            "loaded_at_field",
            "loaded_at_query",
            "meta",
            "tags",
            "external",
            "docs",
            "constraints");

    /** One table, with its override applied. */
    private record Table(
            Entry entry,
            Fields source,
            Fields table,
            @Nullable String patchPath) {}

    private final Workspace workspace;

    SourceReader(Workspace workspace) {
        this.workspace = workspace;
    }

    List<Resource> read() {
        Map<String, Entry> overrides = new LinkedHashMap<>();
        List<Entry> sources = new ArrayList<>();
        Map<String, String> aliases = KeyAliases.of(workspace.project().profile());
        for (Entry listed : workspace.properties().in(Section.SOURCES)) {
            Entry entry = new Entry(
                    listed.file(), listed.section(), KeyAliases.resolve(listed.fields(), aliases), listed.written());
            if (!entry.fields().only(SOURCE_KEYS).has("overrides")) {
                sources.add(entry);
                continue;
            }
            Entry earlier = overrides.put(entry.fields().requiredText("overrides") + "." + entry.name(), entry);
            if (earlier != null) {
                throw Uniqueness.describedTwice(entry, earlier.fields().position());
            }
        }
        List<Table> tables = new ArrayList<>();
        for (Entry entry : sources) {
            tables.addAll(tables(entry, overrides.remove(entry.packageName() + "." + entry.name())));
        }
        overrides.forEach((name, entry) -> warnOfUnusedOverride(entry.fields(), "source '" + name + "'"));
        return Parallel.flatMap(tables, table -> {
            List<Resource> resources =
                    new ArrayList<>(GenericTests.of(table.entry(), table.source(), table.table(), workspace));
            resources.add(source(table));
            return resources;
        });
    }

    private List<Table> tables(Entry entry, @Nullable Entry override) {
        Fields source = override == null ? entry.fields() : overridden(entry.fields(), override.fields());
        Map<String, Fields> changes = new LinkedHashMap<>();
        for (Fields change :
                override == null ? List.<Fields>of() : override.fields().mappings("tables")) {
            changes.put(change.name(), change);
        }
        List<Table> tables = new ArrayList<>();
        for (Fields item : entry.fields().mappings("tables")) {
            String name = new Fields(item.values(), "a table of " + item.subject()).name();
            Fields table = new Fields(item.values(), Wording.of(ResourceType.SOURCE, entry.name() + "." + name));
            Fields change = changes.remove(name);
            if (entry.file().isInRootProject()) {
                table.warnOfMisspellings(TABLE_KEYS, "CustomKeyInObjectDeprecation", workspace.warnings());
            }
            tables.add(new Table(
                    entry,
                    source,
                    change == null ? table : overridden(table, change),
                    override == null ? null : override.file().originalPath()));
        }
        changes.forEach((name, change) -> warnOfUnusedOverride(change, "table '" + name + "' in " + source.subject()));
        return tables;
    }

    private static Fields overridden(Fields original, Fields changes) {
        YamlMap values = original.values().copy();
        if (changes.has("tests") || changes.has("data_tests")) {
            values.keySet().removeAll(List.of("tests", "data_tests"));
        }
        values.putAll(changes.values());
        return new Fields(values, original.subject());
    }

    private void warnOfUnusedOverride(Fields override, String missing) {
        workspace
                .warnings()
                .add(
                        "UnusedTables",
                        ProjectErrorCode.UNUSED_SETTING.at(
                                override.position(),
                                "There is no " + missing + " to override",
                                "Check the names against the package's own properties."));
    }

    private Source source(Table item) {
        Fields source = item.source();
        Fields table = item.table();
        ProjectFile file = item.entry().file();
        Identity identity = file.identity(
                ResourceType.SOURCE,
                source.name() + "." + table.name(),
                table.name(),
                file.originalPath(),
                file.fqn(source.name(), table.name()),
                table.position());
        Configs.Resolved resolved = workspace
                .configs()
                .resolve(ResourceType.SOURCE, identity, List.of(new Configs.Layer(ownConfig(source, table))));
        Freshness freshness =
                FreshnessRules.inherit(List.of(resolved.setting("freshness", table.subject(), table.position())));
        NodeConfig config = resolved.config().with("freshness", freshness == null ? null : freshness.toPlain());
        Quoting quoting = table.quoting().orElse(source.quoting());
        String database = source.text("database", "");
        Location location = workspace
                .locator()
                .relation(
                        database.isEmpty() ? workspace.locator().inTarget("").database() : database,
                        Values.isTrue(source.get("schema")) ? source.requiredText("schema") : source.name(),
                        Values.isTrue(table.get("identifier")) ? table.requiredText("identifier") : table.name(),
                        quoting);
        Fields written = item.entry().written();
        Source.Parent parent = new Source.Parent(
                source.name(),
                workspace
                        .descriptions()
                        .of(source, file.packageName(), config.enabled())
                        .text(),
                source.text("loader", ""),
                meta(List.of(source, source.mapping("config"))),
                written.text("database"),
                written.text("schema"));
        Properties properties = new ColumnReader(workspace, file, config.enabled())
                .properties(table, table.mappings("columns"), item.patchPath());
        return new Source(
                identity,
                parent,
                location,
                quoting,
                freshness,
                external(table),
                properties,
                config,
                resolved.unrendered());
    }

    /** What the source and the table set, beside their {@code config} or within it, as one layer. */
    private static Fields ownConfig(Fields source, Fields table) {
        List<Fields> holders = List.of(source, source.mapping("config"), table, table.mapping("config"));
        YamlMap config = table.values().emptyCopy();
        for (Fields holder : List.of(source.mapping("config"), table.mapping("config"))) {
            holder.values()
                    .forEach((key, value) ->
                            config.put(key, value, holder.position(key).line()));
        }
        Freshness freshness = FreshnessRules.inherit(holders);
        config.remove("freshness");
        if (freshness == null || freshness.hasThreshold()) {
            config.put("freshness", freshness == null ? null : freshness.toPlain());
        }
        config.putAll(loadedAt(List.of(source, table)));
        config.put("meta", meta(holders));
        Set<String> tags = new TreeSet<>(ColumnReader.tags(source));
        tags.addAll(ColumnReader.tags(table));
        config.put("tags", List.copyOf(tags));
        return new Fields(config, table.subject());
    }

    /** The two ways to find a table's newest row. A table that chooses either, or sets one to null, inherits neither. */
    private static Map<String, Object> loadedAt(List<Fields> levels) {
        Map<String, Object> chosen = Plain.mapOf("loaded_at_field", null, "loaded_at_query", null);
        for (Fields level : levels) {
            Fields config = level.mapping("config");
            String field =
                    level.has("loaded_at_field") ? level.text("loaded_at_field") : config.text("loaded_at_field");
            String query =
                    level.has("loaded_at_query") ? level.text("loaded_at_query") : config.text("loaded_at_query");
            if (field != null && query != null) {
                throw level.invalid(
                        "loaded_at_query", "cannot be set together with 'loaded_at_field'", "Keep one of them.");
            }
            if (field != null || query != null || level.isNull("loaded_at_field")) {
                chosen = Plain.mapOf("loaded_at_field", field, "loaded_at_query", query);
            }
        }
        return chosen;
    }

    private static Map<String, Object> meta(List<Fields> holders) {
        Map<String, Object> meta = new LinkedHashMap<>();
        for (Fields holder : holders) {
            meta.putAll(holder.mapping("meta").values());
        }
        return meta;
    }

    private static @Nullable Map<String, Object> external(Fields table) {
        if (!table.has("external")) {
            return null;
        }
        return Setting.merge(
                Plain.mapOf(
                        "location",
                        null,
                        "file_format",
                        null,
                        "row_format",
                        null,
                        "tbl_properties",
                        null,
                        "partitions",
                        null),
                table.mapping("external").values());
    }
}
