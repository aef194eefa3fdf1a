package dev.varve.project.select;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A set operation on selections.
 *
 * @param mode decides on tests that no single part took along, now that the parts are seen together. Eager takes no
 *     second look
 */
record Combination(Operator operator, List<Selection> parts, IndirectSelection mode) implements Selection {
    enum Operator {
        UNION,
        INTERSECTION,
        DIFFERENCE;

        Set<String> apply(List<Set<String>> sets) {
            Set<String> result = new HashSet<>(sets.isEmpty() ? Set.of() : sets.get(0));
            for (int i = 1; i < sets.size(); i++) {
                switch (this) {
                    case UNION -> result.addAll(sets.get(i));
                    case INTERSECTION -> result.retainAll(sets.get(i));
                    case DIFFERENCE -> result.removeAll(sets.get(i));
                }
            }
            return result;
        }
    }

    static Combination of(Operator operator, List<Selection> parts) {
        return new Combination(operator, parts, IndirectSelection.EAGER);
    }

    static Combination difference(Selection included, Selection excluded) {
        return of(Operator.DIFFERENCE, List.of(included, excluded));
    }
}
