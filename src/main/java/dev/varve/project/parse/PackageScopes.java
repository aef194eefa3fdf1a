package dev.varve.project.parse;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.SourcePosition;
import dev.varve.format.Plain;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.Callable;
import dev.varve.jinja.Scope;
import dev.varve.jinja.Template;
import dev.varve.project.config.Fields;
import dev.varve.project.config.Project;
import dev.varve.project.config.ProjectErrorCode;
import dev.varve.project.manifest.Dependencies;
import dev.varve.project.manifest.Ref;
import dev.varve.project.manifest.SourceRef;
import dev.varve.project.manifest.Version;
import dev.varve.project.template.BaseContext;
import dev.varve.project.template.TemplateHost;
import dev.varve.project.template.VarFunction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The context of the Jinja in each package's properties files: dbt's base context, its vars and {@code target}. Jinja
 * within a var is meant for a node's context, so here it stays as written.
 */
final class PackageScopes {
    private final Map<String, Scope> scopes = new HashMap<>();

    PackageScopes(Project project, TemplateHost host) {
        for (String name : project.packages().keySet()) {
            scopes.put(
                    name,
                    new BaseContext(host, project.varsFor(name))
                            .with(Plain.mapOf(
                                    "var",
                                    new VarFunction(Scope.of(project.varsFor(name)), null, true),
                                    "target",
                                    project.target(),
                                    "project_name",
                                    project.root().name())));
        }
    }

    Scope of(String packageName) {
        return Objects.requireNonNull(scopes.get(packageName), packageName);
    }

    /** What expressions such as {@code ref('orders')} name, where YAML takes them without braces. */
    Dependencies references(List<String> expressions, String packageName, SourcePosition position) {
        List<Ref> refs = new ArrayList<>();
        List<SourceRef> sources = new ArrayList<>();
        List<List<String>> metrics = new ArrayList<>();
        Scope scope = of(packageName)
                .with(Map.<String, Callable>of(
                        "ref", arguments -> refs.add(ref(arguments)),
                        "source", arguments -> sources.add(source(arguments)),
                        "metric", arguments -> metrics.add(names("metric", arguments, 1))));
        for (String expression : expressions) {
            Template.parse(position.file(), "{{ " + expression + " }}", position.line())
                    .forgiving()
                    .render(scope);
        }
        return new Dependencies(refs, sources, metrics, List.of(), List.of(), List.of());
    }

    /** The one {@code ref()} or {@code source()} that a key holds. */
    Dependencies relation(Fields fields, String key, String packageName) {
        String expression = fields.requiredText(key).strip();
        if (expression.startsWith("ref") || expression.startsWith("source")) {
            Dependencies named = references(List.of(expression), packageName, fields.position(key));
            if (named.refs().size() + named.sources().size() == 1) {
                return named;
            }
        }
        throw fields.invalid(
                key,
                "must be one call of ref() or source()",
                "Write it without braces, as in ref('orders') or source('shop', 'orders').");
    }

    private static Ref ref(Arguments arguments) {
        List<String> names = names("ref", arguments, 1);
        Object version = arguments
                .keywords()
                .getOrDefault("version", arguments.keywords().get("v"));
        return Ref.of(names, version == null ? null : new Version(version));
    }

    private static SourceRef source(Arguments arguments) {
        List<String> names = names("source", arguments, 2);
        return new SourceRef(names.get(0), names.get(1));
    }

    private static List<String> names(String function, Arguments arguments, int least) {
        List<String> names = Plain.strings(arguments.positional());
        if (names.size() < least || names.size() > 2) {
            throw Diagnostic.of(
                            ProjectErrorCode.INVALID_SETTING,
                            function + "() takes " + (least == 2 ? "two names" : "one or two names") + ", not "
                                    + names.size())
                    .withHint(
                            least == 2
                                    ? "Give the source's name and the table's."
                                    : "Give a name, or a package and a name.")
                    .toException();
        }
        return names;
    }
}
