package dev.varve.engine.context;

import dev.varve.diagnostic.Suggestions;
import dev.varve.engine.context.relation.RelationObject;
import dev.varve.engine.context.table.TableObject;
import dev.varve.engine.database.AdapterResponse;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.Callable;
import dev.varve.jinja.Undefined;
import dev.varve.project.manifest.Macro;
import dev.varve.warehouse.QueryResult;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The templates of one node or operation, as the engine drives them. It belongs to one thread. */
public final class NodeContext {
    private final RunScope scope;

    NodeContext(RunScope scope) {
        this.scope = scope;
    }

    /** Renders the node's code, the first time. From then on templates see it as {@code sql} and in {@code model}. */
    public CompiledSql compile() {
        return scope.compile();
    }

    /** Compiles the node, writes it under {@code target/compiled} and notes it in {@link Templates#compilations}. */
    public CompiledSql compileAndWrite() {
        CompiledSql compiled = compile();
        scope.templates.files().writeCompiled(scope.node(), scope.batch, compiled);
        return compiled;
    }

    /** Writes the node's main statement under {@code target/run}. */
    public void writeRun(String sql) {
        scope.writeRun(sql);
    }

    /** Renders other text in this context, such as a hook. */
    public String render(String text) {
        return scope.render(text);
    }

    /** The table that a foreign key's {@code to} names, as its {@code references} spells it. */
    public String foreignKeyTarget(String to) {
        return new ConstraintClauses(scope).target(to);
    }

    /** The node's own relation, of no known type. */
    public RelationObject self() {
        return Objects.requireNonNull(scope.self(), "An operation has no relation");
    }

    /** What a name means to templates now, or {@link Undefined#MISSING}. */
    public @Nullable Object get(String name) {
        return scope.context.lookup(name);
    }

    /** Gives a name a value that every template and macro sees, in place of any other. */
    public void set(String name, @Nullable Object value) {
        scope.context.set(name, value);
    }

    /** Calls what a bare name means to this node's templates: the project's macro, else the built-in. */
    public @Nullable Object callMacro(String name, @Nullable Object... positional) {
        return call(name, Arguments.of(positional));
    }

    /** Like {@link #callMacro}, with keyword arguments too. */
    public @Nullable Object call(String name, Arguments arguments) {
        if (scope.macros.builtInScope.lookup(name) instanceof Callable macro) {
            return macro.call(arguments);
        }
        throw ContextErrorCode.MACRO_NOT_FOUND.error(
                "There is no macro named '" + name + "'",
                Suggestions.hint(name, scope.shared.macros().names(scope.packageName), "Define it under macros/."));
    }

    /** Calls exactly this macro, whatever its name would mean. */
    public @Nullable Object call(Macro macro, Arguments arguments) {
        return scope.macros.bind(macro).call(arguments);
    }

    /** The user's macro that takes the place of a built-in one for this node, by its name or through dispatch. */
    public Optional<Macro> overrideOf(String builtInName) {
        return Optional.ofNullable(scope.shared.macros().overrideOf(scope.packageName, builtInName));
    }

    /** Looks up and changes relations as {@code adapter} does, which honours the project's overrides. */
    public RelationActions relations() {
        return new RelationActions(scope);
    }

    /** What the last statement of that name stored, such as {@code main}. */
    public Optional<StoredResult> result(String name) {
        return Optional.ofNullable(scope.results.get(name));
    }

    /** Stores a result for {@code load_result(name)}. */
    public void storeResult(String name, AdapterResponse response, @Nullable QueryResult rows) {
        scope.results.put(name, response, rows == null ? null : table(rows));
    }

    /** Rows as templates see them. */
    public TableObject table(QueryResult rows) {
        return new TableObject(rows.columnNames(), rows.rows(), scope.shared.tableOutput());
    }
}
