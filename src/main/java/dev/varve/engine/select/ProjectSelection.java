package dev.varve.engine.select;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.engine.context.LoadedProject;
import dev.varve.engine.event.Threads;
import dev.varve.engine.invocation.Flags;
import dev.varve.engine.invocation.GlobalFlags;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.invocation.NodeFlags;
import dev.varve.engine.release.BreakingChanges;
import dev.varve.project.artifact.Compilation;
import dev.varve.project.artifact.GraphSummary;
import dev.varve.project.artifact.ManifestArtifact;
import dev.varve.project.artifact.PreviousState;
import dev.varve.project.artifact.SemanticManifest;
import dev.varve.project.graph.Graph;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.ResourceType;
import dev.varve.project.manifest.Seed;
import dev.varve.project.select.IndirectSelection;
import dev.varve.project.select.NodeSelector;
import dev.varve.project.select.Selection;
import dev.varve.project.select.SelectionContext;
import dev.varve.project.select.SelectionErrorCode;
import dev.varve.project.select.Selectors;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/** One invocation's view of a project's graph: what its flags select, the state they name, and the graph's artifacts. */
public final class ProjectSelection {
    private final Invocation invocation;
    private final Flags flags;
    private final LoadedProject project;
    private final Graph graph;
    private final IndirectSelection mode;
    private final Selectors selectors;
    private final Optional<PreviousState> state;
    private @Nullable ManifestArtifact artifact;

    private ProjectSelection(Invocation invocation, LoadedProject project) {
        this.invocation = invocation;
        this.flags = invocation.flags();
        this.project = project;
        this.mode = IndirectSelection.parse(flags.requiredText(GlobalFlags.INDIRECT_SELECTION));
        this.selectors = Selectors.of(project.loader().selectors(), mode);
        this.graph = Graph.of(project.manifest());
        this.state = flags.stateDirectory().map(this::openState);
    }

    public static ProjectSelection of(Invocation invocation, LoadedProject project) {
        return new ProjectSelection(invocation, project);
    }

    public Graph graph() {
        return graph;
    }

    /** The folder of {@code --defer-state}, else of {@code --state}, with its manifest read. One must be given. */
    public PreviousState deferState() {
        Path folder = flags.deferDirectory()
                .orElseThrow(() -> Diagnostic.of(
                                SelectionErrorCode.SELECTION_NEEDS_STATE,
                                "This needs the manifest of the run whose relations it is to use.")
                        .withHint("Name that run's folder with --state or --defer-state.")
                        .toException());
        PreviousState deferred =
                flags.deferDirectory().equals(flags.stateDirectory()) ? state.orElseThrow() : openState(folder);
        deferred.requireManifest();
        return deferred;
    }

    /** The sorted ids of the selected resources of these types. A node whose file is blank has nothing to run. */
    public SortedSet<String> select(Set<ResourceType> types) {
        SortedSet<String> ids = list(types, types);
        ids.removeIf(id -> isBlank(graph.manifest().get(id)));
        return ids;
    }

    /** Like {@link #select}, with blank nodes, and with further types that only {@code --resource-type} brings. */
    SortedSet<String> list(Set<ResourceType> usual, Set<ResourceType> possible) {
        List<String> asked = flags.list(NodeFlags.RESOURCE_TYPES);
        List<String> refused = flags.list(NodeFlags.EXCLUDE_RESOURCE_TYPES);
        Set<ResourceType> types = EnumSet.noneOf(ResourceType.class);
        for (ResourceType type : possible) {
            boolean isUsual = usual.contains(type);
            if ((asked.isEmpty() ? isUsual : names(asked, type, isUsual)) && !names(refused, type, isUsual)) {
                types.add(type);
            }
        }
        SelectionContext context = new SelectionContext(
                project.settings().root(),
                selectors,
                state.orElse(null),
                new PreviousState(project.targetDirectory()),
                project.settings().flag("state_modified_compare_more_unrendered_values", false),
                invocation.secrets()::maskAll,
                invocation.events()::warn,
                earlier -> BreakingChanges.check(invocation, project, earlier));
        SortedSet<String> ids = new NodeSelector(graph, context).select(selection());
        ids.removeIf(id -> !types.contains(graph.manifest().get(id).type())
                || graph.manifest().get(id).isExternal());
        return ids;
    }

    /** Starts on the manifest's text, on another thread, for the resources that the command will not compile. */
    public void draftManifest(Set<String> toBeCompiled) {
        if (flags.isOn(GlobalFlags.WRITE_JSON)) {
            ManifestArtifact draft = artifact();
            Threads.start("Manifest", () -> draft.workAhead(toBeCompiled::contains));
        }
    }

    /** Writes manifest.json and its two companions, unless {@code --no-write-json} was given. */
    public void writeManifest(Map<String, Compilation> compilations) {
        if (flags.isOn(GlobalFlags.WRITE_JSON)) {
            Path folder = project.targetDirectory();
            ManifestArtifact draft = artifact();
            Threads.start("Manifest", () -> draft.workAhead(compilations));
            draft.write(folder, invocation.artifactMetadata(ManifestArtifact.SCHEMA), compilations);
            SemanticManifest.write(folder, graph.manifest(), invocation.secrets()::maskAll);
            GraphSummary.write(folder, graph, invocation.id());
        }
    }

    private ManifestArtifact artifact() {
        if (artifact == null) {
            artifact = new ManifestArtifact(
                    project.project(), graph, selectors.dictionaries(), invocation.secrets()::maskAll);
        }
        return artifact;
    }

    private Selection selection() {
        List<String> select = flags.list(NodeFlags.SELECT);
        List<String> exclude = flags.list(NodeFlags.EXCLUDE);
        String named = flags.text(NodeFlags.SELECTOR);
        if (named != null && !named.isEmpty()) {
            return selectors.named(named);
        }
        Optional<String> fallback = selectors.defaultName();
        if (select.isEmpty() && exclude.isEmpty() && fallback.isPresent()) {
            invocation.events().info("Selecting by the default selector '" + fallback.get() + "'");
            return selectors.named(fallback.get());
        }
        return Selection.of(select, exclude, mode);
    }

    private PreviousState openState(Path folder) {
        PreviousState opened = new PreviousState(folder);
        if (folder.equals(project.targetDirectory())) {
            invocation
                    .events()
                    .warnOnly(
                            "WarnStateTargetEqual",
                            "The state is in the target folder, so this command replaces it. Keep a copy elsewhere.");
            opened.keepManifest();
        }
        return opened;
    }

    private static boolean names(List<String> words, ResourceType type, boolean isUsual) {
        return words.contains(type.key()) || words.contains("all") || (isUsual && words.contains("default"));
    }

    private static boolean isBlank(Resource resource) {
        return resource instanceof Node node
                && !(node instanceof Seed)
                && node.rawCode().isBlank();
    }
}
