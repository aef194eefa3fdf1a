package dev.varve.engine.context;

import dev.varve.format.Plain;
import dev.varve.jinja.Callable;
import dev.varve.jinja.Undefined;
import dev.varve.project.NodeRenderer.Capture;
import dev.varve.project.artifact.ResourceDictionaries;
import dev.varve.project.manifest.DataTest;
import dev.varve.project.manifest.Macro;
import dev.varve.project.manifest.MacroIndex;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Ref;
import dev.varve.project.manifest.SourceRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The context while a project is parsed. Nothing reaches a warehouse, and what a template asks for is written down. */
final class ParseScope extends NodeScope {
    private final Node node;
    private final List<Ref> refs = new ArrayList<>();
    private final List<SourceRef> sources = new ArrayList<>();
    private final List<List<String>> metrics = new ArrayList<>();
    private final List<List<String>> functions = new ArrayList<>();
    private final List<Map<String, Object>> configCalls = new ArrayList<>();

    ParseScope(SharedContext shared, String packageName, Node node) {
        super(shared, packageName, node);
        this.node = node;
    }

    Capture capture() {
        return new Capture(refs, sources, metrics, functions, configCalls, macros.calledDirectly());
    }

    /** Where the other node lives is not known yet, so this one stands in for it. */
    @Override
    Object ref(Ref ref) {
        refs.add(ref);
        return shared.relations().at(node.location());
    }

    @Override
    Object source(SourceRef source) {
        sources.add(source);
        return shared.relations().at(node.location());
    }

    @Override
    Object metric(List<String> name) {
        metrics.add(name);
        return new MetricObject.Unresolved(name);
    }

    @Override
    Object function(List<String> name) {
        functions.add(name);
        return shared.relations().at(node.location());
    }

    /** As in dbt, while a generic test is parsed the macros behind it can call their own package's by bare names. */
    @Override
    Object unknown(String name, Undefined missing) {
        MacroIndex index = shared.macros().index();
        Macro macro = node instanceof DataTest test && test.generic() != null
                ? index.resolveAnywhere(packageName, name)
                : null;
        return macro == null || index.isBuiltIn(macro) ? missing : macros.bind(macro);
    }

    @Override
    Map<String, Object> describeSubject() {
        return ModelDictionary.of(ResourceDictionaries.of(node), shared.dialect());
    }

    @Override
    @Nullable
    Object phaseMember(String name) {
        return switch (name) {
            case "execute" -> false;
            case "config" -> new ParseConfigObject(this, configCalls);
            case "var" -> var(Map.of(), false);
            case "adapter" -> new AdapterObject(this, null);
            case "graph" -> Plain.mapOf();
            case "selected_resources" -> new ArrayList<>();
            case "sql", "compiled_code", "defer_relation" -> null;
            case "write" -> (Callable) arguments -> "";
            default -> Undefined.MISSING;
        };
    }
}
