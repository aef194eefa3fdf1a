package dev.varve.engine.context;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import dev.varve.project.artifact.ResourceDictionaries;
import dev.varve.project.manifest.Manifest;
import dev.varve.project.manifest.Metric;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What {@code metric()} gives: it prints as the metric's name, and has its definition as attributes. */
record MetricObject(Metric metric, Manifest manifest) implements HostObject {
    /** A metric while the project is parsed, when only the arguments of the call are known. */
    record Unresolved(List<String> arguments) implements HostObject {
        @Override
        public String typeName() {
            return "metric";
        }

        @Override
        public @Nullable Object attribute(String name) {
            return switch (name) {
                case "metric_name" -> repr();
                case "package_name" -> arguments.size() == 2 ? arguments.get(0) : null;
                default -> Undefined.forgiving(name);
            };
        }

        @Override
        public String repr() {
            return arguments.get(arguments.size() - 1);
        }
    }

    @Override
    public String typeName() {
        return "metric";
    }

    @Override
    public @Nullable Object attribute(String name) {
        Map<String, Object> definition = ResourceDictionaries.of(metric);
        definition.put("metric_name", metric.name());
        return definition.containsKey(name) ? Values.mutableCopy(definition.get(name)) : Undefined.MISSING;
    }

    @Override
    public Set<String> methods() {
        return Set.of(
                "base_metric_dependency",
                "derived_metric_dependency",
                "derived_metric_dependency_depth",
                "full_metric_dependency");
    }

    @Override
    public Object invoke(String method, Arguments arguments) {
        Map<String, Long> base = new LinkedHashMap<>();
        Map<String, Long> derived = new LinkedHashMap<>();
        collect(metric, 1, base, derived);
        List<Object> found = new ArrayList<>();
        if (method.endsWith("depth")) {
            derived.forEach((name, depth) -> found.add(new LinkedHashMap<>(Map.of(name, depth))));
            return found;
        }
        if (!method.startsWith("base")) {
            found.addAll(derived.keySet());
        }
        if (!method.startsWith("derived")) {
            found.addAll(base.keySet());
        }
        return found;
    }

    private void collect(Metric current, long depth, Map<String, Long> base, Map<String, Long> derived) {
        Object type = current.details().get("type");
        Map<String, Long> kind = "derived".equals(type) || "ratio".equals(type) ? derived : base;
        if (kind.putIfAbsent(current.name(), depth) == null) {
            for (String id : current.dependsOn().nodes()) {
                if (manifest.find(id) instanceof Metric parent) {
                    collect(parent, depth + 1, base, derived);
                }
            }
        }
    }

    @Override
    public String repr() {
        return metric.name();
    }
}
