package dev.varve.engine.context;

import dev.varve.engine.context.relation.RelationObject;
import dev.varve.engine.database.NodeSession;
import dev.varve.engine.invocation.Flags;
import dev.varve.engine.invocation.GlobalFlags;
import dev.varve.engine.invocation.Invocation;
import dev.varve.project.artifact.Compilation;
import dev.varve.project.artifact.DeferRelation;
import dev.varve.project.artifact.PreviousState;
import dev.varve.project.artifact.ResourceDictionaries;
import dev.varve.project.manifest.Location;
import dev.varve.project.manifest.Macro;
import dev.varve.project.manifest.Manifest;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Ref;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.Snapshot;
import dev.varve.project.manifest.Source;
import dev.varve.project.manifest.UnitTest;
import dev.varve.warehouse.RelationKind;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Makes the contexts of one invocation, and holds what they share. Any thread may use it. */
public final class Templates {
    private final SharedContext shared;
    private final Manifest manifest;
    private final Set<String> selected;
    private final @Nullable PreviousState deferState;
    private final TargetFiles files;
    private final QueryComments comments;
    private final Prereleases prereleases;
    private final Map<String, CompiledSql> ephemerals = new ConcurrentHashMap<>();
    private @Nullable Map<Object, @Nullable Object> graph;

    /**
     * Prepares to run a project.
     *
     * @param selectedIds what templates see as {@code selected_resources}
     * @param deferState the earlier run whose relations {@code --defer} and {@code defer_relation} mean, if any
     */
    public Templates(
            LoadedProject project,
            Invocation invocation,
            Collection<String> selectedIds,
            @Nullable PreviousState deferState) {
        this.shared = project.shared(invocation);
        this.manifest = project.manifest();
        this.selected = Collections.unmodifiableSet(new LinkedHashSet<>(selectedIds));
        this.deferState = deferState;
        this.files = new TargetFiles(project.settings().root(), project.targetPath(), invocation.secrets());
        this.comments = new QueryComments(shared);
        this.prereleases = new Prereleases(manifest, invocation.events());
        Macro unused = shared.macros().overrideOf(shared.rootPackage(), "get_relations");
        if (unused != null && unused.name().endsWith("__get_relations")) {
            shared.warnOnce("Varve does not call " + unused.name()
                    + ", as it asks the warehouse itself which views read a table");
        }
    }

    /** The context of a node. Like the others, it gives the session its query comment. */
    public NodeContext forNode(Node node, NodeSession session) {
        return open(scope(node, session, null));
    }

    /** The context of one batch, in which refs and sources that have an {@code event_time} are filtered. */
    public NodeContext forBatch(Model model, NodeSession session, Batch batch) {
        return open(scope(model, session, batch));
    }

    /** The context of a source's freshness check, in which {@code this} is the source. */
    public NodeContext forSource(Source source, NodeSession session) {
        return open(scope(source, session, null));
    }

    /** The context in which a macro runs as an operation. */
    public NodeContext forOperation(Macro macro, NodeSession session) {
        return open(scope(macro, session, null));
    }

    /** The root project's context, for macros that a command calls on no node's behalf. */
    public NodeContext forProject(NodeSession session) {
        return open(rootScope(session));
    }

    /**
     * The context of a model under a unit test, whose {@link NodeContext#compile} reads fixtures and nothing else.
     *
     * @param inputs the query that stands in for each input, by unique id; the model's own id stands for {@code this}
     */
    public NodeContext forUnitTest(UnitTest test, NodeSession session, Map<String, String> inputs) {
        Node model = (Node) manifest.get(test.modelId());
        FixtureReferences fixtures = new FixtureReferences(shared.relations(), inputs);
        RunScope scope = new RunScope(this, session, model, null, fixtures);
        boolean hasThis = inputs.containsKey(model.uniqueId());
        scope.context.set("this", hasThis ? fixtures.relationOf(model, Ref.to(model.name())) : null);
        UnitTestOverrides.apply(test.overrides(), scope);
        return open(scope);
    }

    /** Writes the model's SQL as a unit test runs it to the target folder. */
    public void writeCompiled(UnitTest test, String sql) {
        files.write("compiled", test, (Node) manifest.get(test.modelId()), sql);
    }

    /** Writes the query that compares a unit test's rows to the target folder. */
    public void writeRun(UnitTest test, String sql) {
        files.write("run", test, (Node) manifest.get(test.modelId()), sql);
    }

    /** Where a node or a source is read from: under {@code --defer}, that may be an earlier run's relation. */
    public RelationObject relationOf(Resource resource, NodeSession session) {
        if (resource instanceof Source source) {
            return shared.relations().of(source);
        }
        Node node = (Node) resource;
        Flags flags = shared.invocation().flags();
        RelationObject own = shared.relations().at(locationOf(node, session));
        RelationObject deferred = flags.isOn(GlobalFlags.DEFER) ? deferRelation(node) : null;
        if (deferred == null) {
            return own;
        }
        boolean favored = flags.isOn(GlobalFlags.FAVOR_STATE) && !selected.contains(node.uniqueId());
        return (favored || session.relations().get(own.name()).isEmpty()) ? deferred : own;
    }

    /** Where a node is built. A snapshot whose history dbt has begun in another place carries on there. */
    Location locationOf(Node node, NodeSession session) {
        Location begun = node instanceof Snapshot snapshot ? snapshot.dbtLocation() : null;
        if (begun == null
                || begun.equals(node.location())
                || session.relations()
                        .get(shared.relations().at(node.location()).name())
                        .isPresent()) {
            return node.location();
        }
        Object idColumn = node.config().map("snapshot_meta_column_names").get("dbt_scd_id");
        boolean holdsHistory = session
                .relations()
                .get(shared.relations().at(begun).name())
                .filter(relation -> relation.kind() == RelationKind.TABLE)
                .stream()
                .flatMap(table -> session.columns(table.name()).stream())
                .anyMatch(column -> column.name().equalsIgnoreCase(Objects.toString(idColumn, "dbt_scd_id")));
        return holdsHistory ? begun : node.location();
    }

    RunScope rootScope(NodeSession session) {
        return scope(null, session, null);
    }

    private RunScope scope(@Nullable Resource subject, NodeSession session, @Nullable Batch batch) {
        return new RunScope(this, session, subject, batch, new ProjectReferences(this, session, subject, batch));
    }

    private NodeContext open(RunScope scope) {
        scope.session.setQueryComment(comments.of(scope));
        return new NodeContext(scope);
    }

    /** What has been compiled and written so far, by unique id, for the manifest and the results. */
    public Map<String, Compilation> compilations() {
        return files.compilations();
    }

    /** A resource as the {@code node} of a result, with its compiled code if it has any yet. */
    public Map<String, Object> dictionary(Resource resource) {
        return ModelDictionary.asObject(
                resource, describe(resource, compilations().get(resource.uniqueId())));
    }

    /** The dict may share parts with the resource. */
    Map<String, Object> describe(Resource resource, @Nullable Compilation compilation) {
        Map<String, Object> dictionary = ResourceDictionaries.of(resource, compilation);
        deferral(resource).ifPresent(relation -> dictionary.put("defer_relation", relation.dictionary()));
        return dictionary;
    }

    /** Where the earlier run built the node. */
    @Nullable
    RelationObject deferRelation(Node node) {
        return deferral(node)
                .map(earlier -> shared.relations().create(earlier.database(), earlier.schema(), earlier.alias()))
                .orElse(null);
    }

    private Optional<DeferRelation> deferral(Resource resource) {
        return deferState == null || !resource.type().isReferable()
                ? Optional.empty()
                : deferState.deferRelation(resource.uniqueId());
    }

    /** Two threads may both compile it. The first to finish wins, so that every reader gets the same text. */
    CompiledSql compileEphemeral(Node model, NodeSession session) {
        CompiledSql known = ephemerals.get(model.uniqueId());
        if (known != null) {
            return known;
        }
        CompiledSql compiled = scope(model, session, null).compile();
        known = ephemerals.putIfAbsent(model.uniqueId(), compiled);
        if (known != null) {
            return known;
        }
        files.writeCompiled(model, null, compiled);
        return compiled;
    }

    synchronized Map<Object, @Nullable Object> graph() {
        if (graph == null) {
            graph = GraphObject.of(manifest, resource -> describe(resource, null));
        }
        return graph;
    }

    SharedContext shared() {
        return shared;
    }

    Manifest manifest() {
        return manifest;
    }

    Set<String> selected() {
        return selected;
    }

    Prereleases prereleases() {
        return prereleases;
    }

    TargetFiles files() {
        return files;
    }
}
