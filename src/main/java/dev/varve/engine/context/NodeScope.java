package dev.varve.engine.context;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.SourcePosition;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.diagnostic.VarveException;
import dev.varve.engine.context.relation.RelationObject;
import dev.varve.format.Plain;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.Callable;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.Scope;
import dev.varve.jinja.Template;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import dev.varve.project.manifest.Location;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Operation;
import dev.varve.project.manifest.Ref;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.Source;
import dev.varve.project.manifest.SourceRef;
import dev.varve.project.template.TemplateContext;
import dev.varve.project.template.VarFunction;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The names that one node's templates see, each made when it is first used. Macros come first, so that a project can
 * replace even {@code ref}, and {@code builtins} gives what they hide. It belongs to one thread.
 */
abstract sealed class NodeScope implements Scope permits ParseScope, RunScope {
    private static final List<String> NAMES = List.of(
            ("adapter builtins compiled_code config defer_relation execute function graph load_agate_table load_result metric"
                            + " model post_hooks pre_hooks ref render selected_resources source sql store_raw_result"
                            + " store_result this try_or_compiler_error write")
                    .split(" "));

    final SharedContext shared;
    final String packageName;
    /** The node, source or macro that is being rendered; null where a command calls macros on its own behalf. */
    final @Nullable Resource subject;
    /** The scope in which to render. */
    final TemplateContext context = new TemplateContext(this);

    final BoundMacros macros;
    final StoredResults results;

    private final Map<String, @Nullable Object> members = new HashMap<>();

    NodeScope(SharedContext shared, String packageName, @Nullable Resource subject) {
        this.shared = shared;
        this.packageName = packageName;
        this.subject = subject;
        this.macros = new BoundMacros(shared, packageName, context);
        this.results = new StoredResults(shared);
    }

    abstract Object ref(Ref ref);

    abstract Object source(SourceRef source);

    /** {@code name} is a metric's name, or a package and a name. */
    abstract Object metric(List<String> name);

    abstract Object function(List<String> name);

    /** The {@code model} dict, before any template has changed it. */
    abstract Map<String, Object> describeSubject();

    /** A name whose meaning depends on whether the project is parsed or run, or {@link Undefined#MISSING}. */
    abstract @Nullable Object phaseMember(String name);

    @Override
    public final @Nullable Object lookup(String name) {
        Object macro = macros.lookup(name);
        Object value = macro != null ? macro : member(name);
        return value instanceof Undefined missing ? unknown(name, missing) : value;
    }

    /** What a name means that is neither a visible macro nor a member. */
    Object unknown(String name, Undefined missing) {
        return missing;
    }

    @Override
    public final Collection<String> names() {
        List<String> names = new ArrayList<>(NAMES);
        names.addAll(shared.names());
        names.addAll(shared.macros().names(packageName));
        return names;
    }

    /** What a name means when no macro hides it. */
    final @Nullable Object member(String name) {
        Object value = members.get(name);
        if (value == null) {
            value = phaseMember(name);
            if (value instanceof Undefined) {
                value = commonMember(name);
            }
            members.put(name, value);
        }
        return value;
    }

    /** Makes a member afresh when it is next used. */
    final void forget(String name) {
        members.remove(name);
    }

    private @Nullable Object commonMember(String name) {
        return switch (name) {
            case "builtins" -> new TemplateContext(this::member);
            case "ref", "source", "metric", "function" -> new ReferenceFunction(name, this);
            case "model" -> describeSubject();
            case "this" -> self();
            case "database" -> subject instanceof Node node ? node.database() : shared.lookup(name);
            case "schema" -> subject instanceof Node node ? node.schema() : shared.lookup(name);
            case "var" -> var(Map.of(), true);
            case "pre_hooks" -> hooks("pre-hook");
            case "post_hooks" -> hooks("post-hook");
            case "render" -> (Callable) this::render;
            case "load_result" -> (Callable) results::load;
            case "store_result" -> (Callable) results::store;
            case "store_raw_result" -> (Callable) results::storeRaw;
            case "try_or_compiler_error" -> (Callable) NodeScope::tryOrFail;
            case "submit_python_job" -> refusal("Varve does not run Python models");
            default -> shared.lookup(name);
        };
    }

    /** The subject's own relation. An operation has none. */
    final @Nullable RelationObject self() {
        if (subject instanceof Source source) {
            return shared.relations().of(source);
        }
        return subject instanceof Node node && !(node instanceof Operation)
                ? shared.relations().at(locationOf(node))
                : null;
    }

    Location locationOf(Node node) {
        return node.location();
    }

    final VarFunction var(Map<String, Object> overrides, boolean required) {
        return new VarFunction(Scope.of(shared.project().varsFor(packageName)).with(overrides), context, required);
    }

    private @Nullable Object hooks(String key) {
        return subject instanceof Node node
                ? Values.mutableCopy(Plain.list(node.config().get(key)))
                : null;
    }

    private @Nullable Object render(Arguments arguments) {
        Object text = arguments.bind("render", "string").get("string");
        return render(Values.str(text));
    }

    /** Renders text that is in no file of its own, such as a hook. */
    final String render(String text) {
        return Template.hasSyntax(text) ? parse(text, position()).render(context) : text;
    }

    /** The subject's file, for text whose line is not known. */
    final SourcePosition position() {
        return SourcePosition.of(
                subject == null ? "dbt_project.yml" : subject.position().file());
    }

    static Template parse(String text, SourcePosition start) {
        return Template.parse(start.file(), text, start.line());
    }

    private static @Nullable Object tryOrFail(Arguments arguments) {
        List<@Nullable Object> given = arguments.positional();
        int own = Math.min(2, given.size());
        Parameters parameters = new Arguments(given.subList(0, own), Map.of())
                .bind("try_or_compiler_error", "message_if_exception", "func");
        Callable function = parameters.get("func", Callable.class, "a function");
        try {
            return function.call(new Arguments(given.subList(own, given.size()), arguments.keywords()));
        } catch (VarveException failure) {
            if (failure.code() == StandardErrorCode.CANCELLED) {
                throw failure;
            }
            throw Diagnostic.of(ContextErrorCode.RAISED_BY_TEMPLATE, Values.str(parameters.get("message_if_exception")))
                    .toException(failure);
        }
    }

    static Callable refusal(String message) {
        return arguments -> {
            throw Diagnostic.of(StandardErrorCode.NOT_SUPPORTED, message).toException();
        };
    }
}
