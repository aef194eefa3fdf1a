package dev.varve.engine.explorer;

import dev.varve.engine.artifact.LastRuns;
import dev.varve.engine.identity.IdentityModels;
import dev.varve.engine.release.ContractOverview;
import dev.varve.engine.run.Workspace;
import dev.varve.format.Plain;
import dev.varve.project.artifact.Compilation;
import dev.varve.project.manifest.DataTest;
import dev.varve.project.manifest.Doc;
import dev.varve.project.manifest.Resource;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * All that the page knows without a server, in the shapes of the explorer's {@code types.d.ts}.
 *
 * @param outline what opening and searching need
 * @param details what only a node's own page needs, in the order of the outline's nodes. The page parses it on demand.
 */
record SiteData(Map<String, Object> outline, List<Object> details) {
    /** @param catalog catalog.json, or nothing */
    static SiteData of(Workspace workspace, Map<String, Compilation> compilations, Map<String, Object> catalog) {
        Map<String, Object> stored = new HashMap<>(Plain.map(catalog.get("nodes")));
        stored.putAll(Plain.map(catalog.get("sources")));
        List<Resource> members = workspace.selection().graph().members();
        Map<String, Long> places = new HashMap<>();
        members.forEach(member -> places.put(member.uniqueId(), (long) places.size()));

        String overview = overview(workspace);
        List<String> descriptions = new ArrayList<>(List.of(overview));
        List<Object> nodes = new ArrayList<>();
        List<Object> details = new ArrayList<>();
        for (Resource member : members) {
            String id = member.uniqueId();
            NodeDetails node = new NodeDetails(member, Plain.map(stored.get(id)), compilations.get(id));
            List<Map<String, Object>> columns = node.columns();
            descriptions.add(node.description());
            columns.forEach(column -> descriptions.add(String.valueOf(column.get("description"))));
            nodes.add(entry(node, columns, places));
            details.add(Plain.mapOf("facts", node.facts(), "code", node.code(), "compiled", node.compiledCode()));
        }
        Map<String, Object> outline = new LinkedHashMap<>();
        outline.put("name", workspace.manifest().projectName());
        outline.put("generatedAt", Instant.now().toEpochMilli());
        outline.put("overview", overview);
        outline.put("nodes", nodes);
        outline.put("runs", lastRuns(workspace));
        outline.put("contracts", ContractOverview.of(workspace.project()));
        outline.put("hasIdentities", IdentityModels.areIn(workspace.manifest()));
        outline.put(
                "images", Images.mentionedIn(descriptions, workspace.project().settings()));
        return new SiteData(outline, details);
    }

    /** By unique id. */
    static Map<String, Object> lastRuns(Workspace workspace) {
        Map<String, Object> runs = new LinkedHashMap<>();
        new LastRuns(workspace.project().targetDirectory())
                .read()
                .forEach((id, outcome) -> runs.put(id, outcome.toPlain()));
        return runs;
    }

    private static Map<String, Object> entry(
            NodeDetails node, List<Map<String, Object>> columns, Map<String, Long> places) {
        Resource resource = node.resource();
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("id", resource.uniqueId());
        entry.put("type", resource.type().label());
        entry.put("name", node.title());
        entry.put("package", resource.packageName());
        entry.put("description", node.description());
        entry.put("columns", columns);
        entry.put(
                "parents",
                resource.dependsOn().nodes().stream()
                        .map(places::get)
                        .filter(Objects::nonNull)
                        .toList());
        if (resource instanceof DataTest test && test.generic() != null) {
            DataTest.Generic use = test.generic();
            entry.put("use", Plain.mapOf("test", use.name(), "column", use.columnName(), "node", use.attachedNode()));
        }
        if (Objects.equals(resource.config().map("docs").get("show"), false)) {
            entry.put("hidden", true);
        }
        return entry;
    }

    private static String overview(Workspace workspace) {
        String id = "doc." + workspace.manifest().projectName() + ".__overview__";
        return workspace.manifest().find(id) instanceof Doc doc ? doc.contents() : "";
    }
}
