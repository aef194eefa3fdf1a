package dev.varve.engine.materialize;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.engine.context.NodeContext;
import dev.varve.engine.context.StoredResult;
import dev.varve.engine.context.relation.RelationObject;
import dev.varve.engine.database.AdapterResponse;
import dev.varve.engine.database.NodeSession;
import dev.varve.engine.invocation.Invocation;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Values;
import dev.varve.project.manifest.Macro;
import dev.varve.project.manifest.Node;
import dev.varve.warehouse.RelationKind;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One run of one node: the node, its templates' view of the world, and its connection. */
public record Build(Node node, NodeContext context, NodeSession session, Invocation invocation) {

    /** The compiled query. It is read from the context, since a materialization that wraps this one may change it. */
    public String sql() {
        return Values.str(context.get("sql"));
    }

    /** The node's own relation, as it is going to be. */
    public RelationObject target(RelationKind kind) {
        return context.self().withKind(kind);
    }

    /** Whatever holds the node's name now. */
    public Optional<RelationObject> existing() {
        return find(context.self());
    }

    public boolean isFullRefresh() {
        return Values.isTrue(context.callMacro("should_full_refresh"));
    }

    public boolean exists(RelationKind kind) {
        return existing().flatMap(RelationObject::kind).equals(Optional.of(kind));
    }

    Optional<RelationObject> find(RelationObject relation) {
        if (overrides("load_cached_relation")) {
            return context.callMacro("load_cached_relation", relation) instanceof RelationObject found
                    ? Optional.of(found)
                    : Optional.empty();
        }
        return context.relations().get(relation.name()).map(found -> relation.withKind(found.kind()));
    }

    /** A setting as a value that templates may change. */
    @Nullable
    Object setting(String name) {
        return Values.mutableCopy(node.config().get(name));
    }

    /** Calls a method of {@code adapter}. */
    @Nullable
    Object adapter(String method, @Nullable Object... arguments) {
        return ((HostObject) Objects.requireNonNull(context.get("adapter"))).invoke(method, Arguments.of(arguments));
    }

    /** Drops whatever has this name, with the views that are bound to it. */
    void drop(RelationObject name) {
        RelationObject found = find(name).orElse(null);
        if (overrides("drop_relation_if_exists")) {
            context.callMacro("drop_relation_if_exists", found);
        } else if (found != null) {
            context.relations().drop(found.relation());
        }
    }

    /** Whether the project or one of its packages has its own version of any of these built-in macros. */
    boolean overrides(String... macros) {
        for (String macro : macros) {
            if (context.overrideOf(macro).isPresent()) {
                return true;
            }
        }
        return false;
    }

    /** Fails if the project overrides one of these macros, which dbt would call for this node and Varve does not. */
    void refuseOverrides(String... macros) {
        for (String name : macros) {
            Macro override = context.overrideOf(name).orElse(null);
            if (override != null) {
                throw Diagnostic.of(
                                StandardErrorCode.NOT_SUPPORTED,
                                "The project overrides " + name + ", which Varve does not call to build " + node.name()
                                        + ".")
                        .at(override.position())
                        .withHint("Remove the override, or write a materialization of your own that calls it.")
                        .toException();
            }
        }
    }

    /** Calls a macro that gives SQL. */
    String text(String macro, @Nullable Object... arguments) {
        return Values.str(context.callMacro(macro, arguments));
    }

    /** Calls a macro that names a relation. */
    RelationObject relation(String macro, @Nullable Object... arguments) {
        Object result = context.callMacro(macro, arguments);
        if (result instanceof RelationObject relation) {
            return relation;
        }
        throw MaterializeErrorCode.INVALID_MATERIALIZATION.error(
                "The macro " + macro + " gave " + Values.repr(result) + ", which is not a relation.",
                "End the macro with {{ return(relation) }}.");
    }

    /** Runs a statement in the node's transaction, and opens that if need be. */
    void execute(String statement) {
        context.callMacro("_run_statement", null, statement);
    }

    /** Runs the statement that is written to target/run, and whose response is the node's. */
    void executeMain(String statement) {
        context.callMacro("_run_statement", "main", statement);
    }

    /** Stands in for a main statement that did not go through the templates, or did not have to run. */
    void recordMain(AdapterResponse response) {
        context.storeResult("main", response, null);
    }

    boolean hasMain() {
        return context.result("main").isPresent();
    }

    StoredResult main() {
        return context.result("main")
                .orElseThrow(() -> MaterializeErrorCode.INVALID_MATERIALIZATION.error(
                        "The materialization '" + node.config().materialized() + "' ran no statement named 'main'.",
                        "Wrap its chief statement in {% call statement('main') %}, or use noop_statement('main')."));
    }

    /** Success, in the words of the main statement. */
    NodeOutcome outcome() {
        AdapterResponse response = main().response();
        return NodeOutcome.success(response.message(), response.toMap());
    }
}
