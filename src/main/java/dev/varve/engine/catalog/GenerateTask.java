package dev.varve.engine.catalog;

import dev.varve.engine.artifact.LastRuns;
import dev.varve.engine.database.NodeSession;
import dev.varve.engine.event.Event;
import dev.varve.engine.event.RunEvents;
import dev.varve.engine.event.Style;
import dev.varve.engine.explorer.Site;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.Flags;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.run.Workspace;
import dev.varve.engine.task.CompileTask;
import dev.varve.engine.task.Task;
import dev.varve.format.Json;
import dev.varve.format.WholeFile;
import dev.varve.project.artifact.Compilation;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.ResourceType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Compiles the project, describes the relations of the selected nodes and sources in catalog.json, and writes the site. */
public final class GenerateTask implements Task {
    public static final Flag COMPILE =
            Flag.of(Flag.Kind.SWITCH, "compile", "Compile the project first.").orElse(true);
    public static final Flag EMPTY_CATALOG =
            Flag.of(Flag.Kind.SWITCH, "empty-catalog", "Write a catalog without asking the warehouse.");
    public static final Flag STATIC = Flag.of(Flag.Kind.SWITCH, "static", "Also write the site as static_index.html.");

    private static final Set<ResourceType> TYPES =
            Set.of(ResourceType.MODEL, ResourceType.SEED, ResourceType.SNAPSHOT, ResourceType.SOURCE);

    @Override
    public boolean run(Invocation invocation) {
        Flags flags = invocation.flags();
        try (Workspace workspace = Workspace.offline(invocation)) {
            Path target = workspace.project().targetDirectory();
            new LastRuns(target).adoptRunResults();
            Map<String, Compilation> compilations =
                    flags.isOn(COMPILE) ? CompileTask.compileSelected(workspace) : Map.of();
            CatalogReader catalog = read(workspace);
            Map<String, Object> artifact = catalog.toArtifact(invocation);
            Path file = target.resolve("catalog.json");
            Json.write(file, invocation.secrets().maskAll(artifact));
            invocation.events().emit(new RunEvents.ArtifactWritten("CatalogArtifact", file));
            catalog.errors().forEach(error -> invocation.events().error("The catalog is incomplete: " + error));
            invocation.events().emit(new CatalogWritten(file));
            writeSite(workspace, Site.html(workspace, compilations, artifact));
            return catalog.errors().isEmpty();
        }
    }

    private static CatalogReader read(Workspace workspace) {
        try (NodeSession session = workspace.database().session("generate_catalog")) {
            CatalogReader catalog = new CatalogReader(workspace.templates(List.of()), session);
            if (!workspace.invocation().flags().isOn(EMPTY_CATALOG)) {
                workspace.database().open();
                workspace.invocation().events().emit(new BuildingCatalog());
                catalog.read(selected(workspace));
            }
            return catalog;
        }
    }

    private static void writeSite(Workspace workspace, String html) {
        Path file = workspace.project().targetDirectory().resolve(Site.FILE);
        WholeFile.write(file, html);
        if (workspace.invocation().flags().isOn(STATIC)) {
            file = file.resolveSibling("static_index.html");
            WholeFile.write(file, html);
        }
        workspace.invocation().events().info("Site written to " + file + ". `varve docs serve` adds the live pages.");
    }

    private static List<Resource> selected(Workspace workspace) {
        List<Resource> resources = new ArrayList<>();
        for (String id : workspace.selection().select(TYPES)) {
            Resource resource = workspace.manifest().get(id);
            if (!(resource instanceof Node node && node.isEphemeral())) {
                resources.add(resource);
            }
        }
        return resources;
    }

    private record BuildingCatalog() implements Event {
        @Override
        public String code() {
            return "E044";
        }

        @Override
        public String message(Style style) {
            return "Building catalog";
        }

        @Override
        public Map<String, ?> data() {
            return Map.of();
        }
    }

    private record CatalogWritten(Path file) implements Event {
        @Override
        public String code() {
            return "E042";
        }

        @Override
        public String message(Style style) {
            return "Catalog written to " + file;
        }

        @Override
        public Map<String, ?> data() {
            return Map.of("path", file.toString());
        }
    }
}
