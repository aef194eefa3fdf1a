package dev.varve.engine.catalog;

import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.diagnostic.VarveException;
import dev.varve.engine.context.Templates;
import dev.varve.engine.context.relation.RelationObject;
import dev.varve.engine.context.table.TableObject;
import dev.varve.engine.database.NodeSession;
import dev.varve.engine.invocation.Invocation;
import dev.varve.format.Plain;
import dev.varve.jinja.TemplateErrorCode;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.ResourceType;
import dev.varve.warehouse.RelationName;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Reads the relations of nodes and sources through the {@code get_catalog} macro, once for each database. */
final class CatalogReader {
    /** A relation's database, schema and name, in lower case as dbt matches them. */
    private record Key(String database, String schema, String name) {
        static Key of(@Nullable Object database, @Nullable Object schema, @Nullable Object name) {
            return new Key(lower(database), lower(schema), lower(name));
        }

        private static String lower(@Nullable Object part) {
            return Objects.toString(part, "").toLowerCase(Locale.ROOT);
        }
    }

    private final Templates templates;
    private final NodeSession session;
    private final Map<String, Object> nodes = new TreeMap<>();
    private final Map<String, Object> sources = new TreeMap<>();
    private final List<String> errors = new ArrayList<>();

    CatalogReader(Templates templates, NodeSession session) {
        this.templates = templates;
        this.session = session;
    }

    /** A database that cannot be read adds an error, and the others are read all the same. */
    void read(List<Resource> resources) {
        Map<String, Map<String, RelationObject>> byDatabase = new TreeMap<>();
        Set<String> sourceIds = new HashSet<>();
        for (Resource resource : resources) {
            RelationObject relation = templates.relationOf(resource, session);
            byDatabase
                    .computeIfAbsent(Key.lower(relation.name().database()), unused -> new LinkedHashMap<>())
                    .put(resource.uniqueId(), relation);
            if (resource.type() == ResourceType.SOURCE) {
                sourceIds.add(resource.uniqueId());
            }
        }
        for (Map<String, RelationObject> relations : byDatabase.values()) {
            Map<List<?>, CatalogTable> tables = tablesOf(relations.values());
            relations.forEach((id, relation) -> {
                CatalogTable table = find(relation.name(), tables);
                if (table != null) {
                    (sourceIds.contains(id) ? sources : nodes).put(id, table.entryFor(id));
                }
            });
        }
    }

    /** Each table under its exact schema and name, and under its {@link Key} for names in another case. */
    private Map<List<?>, CatalogTable> tablesOf(Collection<RelationObject> relations) {
        Map<List<?>, CatalogTable> tables = new HashMap<>();
        try {
            for (Map<String, @Nullable Object> row : rows(relations)) {
                CatalogTable table = tables.computeIfAbsent(
                        Arrays.asList(row.get("table_schema"), row.get("table_name")), unused -> new CatalogTable(row));
                table.addColumn(row);
                tables.putIfAbsent(
                        List.of(Key.of(row.get("table_database"), row.get("table_schema"), row.get("table_name"))),
                        table);
            }
        } catch (VarveException failure) {
            if (failure.code() == StandardErrorCode.CANCELLED) {
                throw failure;
            }
            errors.add(failure.diagnostic().render());
        }
        return tables;
    }

    private static @Nullable CatalogTable find(RelationName name, Map<List<?>, CatalogTable> tables) {
        CatalogTable exact = tables.get(Arrays.asList(name.schema(), name.identifier()));
        return exact != null ? exact : tables.get(List.of(Key.of(name.database(), name.schema(), name.identifier())));
    }

    private List<Map<String, @Nullable Object>> rows(Collection<RelationObject> relations) {
        Set<String> schemas = new TreeSet<>();
        // Databases disagree on the lower case of letters outside ASCII, so those are left to them.
        relations.forEach(relation -> schemas.add(
                session.dialect().identifierKey(Objects.toString(relation.name().schema(), ""), false)));
        Object result = templates
                .forProject(session)
                .callMacro(
                        "get_catalog", relations.iterator().next().informationSchema(null), new ArrayList<>(schemas));
        if (!(result instanceof TableObject table)) {
            throw TemplateErrorCode.TEMPLATE_VALUE.error("The macro get_catalog must return the table of a query");
        }
        List<String> names = table.columnNames();
        List<Map<String, @Nullable Object>> rows = new ArrayList<>();
        for (List<?> cells : table.rows()) {
            Map<String, @Nullable Object> row = new LinkedHashMap<>();
            for (int i = 0; i < names.size(); i++) {
                row.put(names.get(i), cells.get(i));
            }
            rows.add(row);
        }
        return rows;
    }

    List<String> errors() {
        return errors;
    }

    /** catalog.json in dbt's schema v1. */
    Map<String, Object> toArtifact(Invocation invocation) {
        return Plain.mapOf(
                "metadata",
                invocation.artifactMetadata("catalog/v1"),
                "nodes",
                nodes,
                "sources",
                sources,
                "errors",
                errors.isEmpty() ? null : errors);
    }
}
