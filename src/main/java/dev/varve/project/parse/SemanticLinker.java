package dev.varve.project.parse;

import dev.varve.diagnostic.Suggestions;
import dev.varve.format.Plain;
import dev.varve.jinja.Values;
import dev.varve.project.config.ProjectErrorCode;
import dev.varve.project.manifest.Exposure;
import dev.varve.project.manifest.Metric;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.SavedQuery;
import dev.varve.project.manifest.SemanticModel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Resolves what exposures, semantic models, metrics and saved queries depend on. */
final class SemanticLinker {
    private final Linker linker;
    private final Map<String, SemanticModel> byMeasure = new LinkedHashMap<>();

    SemanticLinker(Linker linker, List<Resource> enabled) {
        this.linker = linker;
        for (Resource resource : enabled) {
            if (resource instanceof SemanticModel model) {
                for (Object measure : Plain.list(model.details().get("measures"))) {
                    byMeasure.putIfAbsent(nameOf(measure), model);
                }
            }
        }
    }

    /** Any other kind of resource comes back as it is. */
    Resource link(Resource resource) {
        if (resource instanceof Exposure exposure) {
            return new Exposure(
                    exposure.identity(),
                    exposure.details(),
                    exposure.config(),
                    exposure.unrenderedConfig(),
                    linker.resolve(exposure));
        }
        if (resource instanceof SemanticModel model) {
            return link(model);
        }
        if (resource instanceof SavedQuery query) {
            Set<String> parents = new LinkedHashSet<>();
            for (String metric :
                    Plain.strings(Plain.map(query.details().get("query_params")).get("metrics"))) {
                parents.add(linker.metric(List.of(metric), query).uniqueId());
            }
            return new SavedQuery(
                    query.identity(),
                    query.details(),
                    query.tags(),
                    query.config(),
                    query.unrenderedConfig(),
                    linker.resolve(query).withNodes(parents));
        }
        return resource instanceof Metric metric ? link(metric) : resource;
    }

    private SemanticModel link(SemanticModel model) {
        Node node = linker.ref(model.dependsOn().refs().get(0), model);
        Map<String, Object> relation = Plain.mapOf(
                "alias",
                node.alias(),
                "schema_name",
                node.schema(),
                "database",
                node.database(),
                "relation_name",
                node.relationName());
        return new SemanticModel(
                model.identity(),
                Setting.merge(model.details(), Plain.mapOf("node_relation", relation)),
                model.config(),
                model.unrenderedConfig(),
                linker.resolve(model));
    }

    private Metric link(Metric metric) {
        Set<String> parents = new LinkedHashSet<>();
        for (Object measure : ownMeasures(metric)) {
            String name = nameOf(measure);
            SemanticModel model = byMeasure.get(name);
            if (model == null) {
                throw ProjectErrorCode.REFERENCE_NOT_FOUND.error(
                        metric.position(),
                        Wording.the(metric) + " uses the measure '" + name + "', which no enabled semantic model has",
                        Suggestions.hint(
                                name, byMeasure.keySet(), "Declare it under the 'measures' of a semantic model."));
            }
            parents.add(model.uniqueId());
        }
        for (Metric input : inputMetrics(metric)) {
            parents.add(input.uniqueId());
        }
        Set<Object> measures = new LinkedHashSet<>();
        collectMeasures(metric, new HashSet<>(), measures);
        Map<String, Object> parameters =
                Setting.merge(parameters(metric), Plain.mapOf("input_measures", List.copyOf(measures)));
        return new Metric(
                metric.identity(),
                Setting.merge(metric.details(), Plain.mapOf("type_params", parameters)),
                metric.tags(),
                metric.meta(),
                metric.config(),
                metric.unrenderedConfig(),
                linker.resolve(metric).withNodes(parents));
    }

    private void collectMeasures(Metric metric, Set<String> visited, Set<Object> measures) {
        if (visited.add(metric.uniqueId())) {
            measures.addAll(ownMeasures(metric));
            for (Metric input : inputMetrics(metric)) {
                collectMeasures(input, visited, measures);
            }
        }
    }

    private static List<Object> ownMeasures(Metric metric) {
        Map<String, Object> conversion = Plain.map(parameters(metric).get("conversion_type_params"));
        return Setting.concat(
                parameters(metric).get("measure"),
                Setting.concat(conversion.get("base_measure"), conversion.get("conversion_measure")));
    }

    private List<Metric> inputMetrics(Metric metric) {
        Map<String, Object> parameters = parameters(metric);
        List<Metric> inputs = new ArrayList<>();
        for (Object input : Setting.concat(
                Setting.concat(parameters.get("numerator"), parameters.get("denominator")),
                parameters.get("metrics"))) {
            inputs.add(linker.metric(List.of(nameOf(input)), metric));
        }
        return inputs;
    }

    private static Map<String, Object> parameters(Metric metric) {
        return Plain.map(metric.details().get("type_params"));
    }

    private static String nameOf(Object element) {
        return Values.str(Plain.map(element).get("name"));
    }
}
