package dev.varve.project.parse;

import dev.varve.format.Plain;
import dev.varve.project.manifest.Constraint;
import dev.varve.project.manifest.DataTest;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Resource;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Infers each model's primary key from its constraints, or else from its tests. */
final class PrimaryKeys {
    private final Map<String, List<DataTest>> testsByNode = new HashMap<>();

    /** Disabled tests count too, since people switch off a slow test of a key that still holds. */
    PrimaryKeys(List<Resource> resources) {
        for (Resource resource : resources) {
            if (resource instanceof DataTest test
                    && test.generic() != null
                    && test.generic().attachedNode() != null) {
                testsByNode
                        .computeIfAbsent(test.generic().attachedNode(), id -> new ArrayList<>())
                        .add(test);
            }
        }
    }

    Model addTo(Model model) {
        List<String> key = new ArrayList<>(infer(model));
        Collections.sort(key);
        return new Model(
                model.core(), model.contract(), model.constraints(), model.versioning(), key, model.timeSpine());
    }

    private Collection<String> infer(Model model) {
        for (Constraint constraint : model.constraints()) {
            if (constraint.kind() == Constraint.Kind.PRIMARY_KEY) {
                return constraint.columns();
            }
        }
        List<String> constrained = Contracts.keyColumns(model);
        return constrained.isEmpty() ? fromTests(testsByNode.getOrDefault(model.uniqueId(), List.of())) : constrained;
    }

    private static Set<String> fromTests(List<DataTest> tests) {
        Set<String> unique = new HashSet<>();
        Set<String> testedAsUnique = new HashSet<>();
        Set<String> notNull = new HashSet<>();
        for (DataTest test : tests) {
            DataTest.Generic generic = Objects.requireNonNull(test.generic());
            List<String> columns = Plain.strings(generic.arguments()
                    .getOrDefault("column_name", generic.arguments().get("combination_of_columns")));
            if (generic.name().equals("not_null")) {
                notNull.addAll(columns);
            } else if (generic.name().equals("unique") || generic.name().equals("unique_combination_of_columns")) {
                unique.addAll(columns);
                testedAsUnique.addAll(test.config().enabled() ? columns : List.of());
            }
        }
        notNull.retainAll(unique);
        if (!notNull.isEmpty()) {
            return notNull;
        }
        return testedAsUnique.isEmpty() ? unique : testedAsUnique;
    }
}
