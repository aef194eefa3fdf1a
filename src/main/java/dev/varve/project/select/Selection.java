package dev.varve.project.select;

import java.util.ArrayList;
import java.util.List;

/** A description of a set of nodes, which a {@link NodeSelector} evaluates against a project. */
public sealed interface Selection permits Criterion, Combination, Term {
    /**
     * The selection of {@code --select} and {@code --exclude}: spaces make a union and commas an intersection. Without
     * any {@code select} argument it starts from every node, whereas a blank argument selects none.
     */
    static Selection of(List<String> select, List<String> exclude, IndirectSelection mode) {
        Selection included = select.isEmpty() ? everything() : union(select, mode);
        return Combination.difference(included, union(exclude, mode));
    }

    private static Selection everything() {
        return Criterion.parse("package:*", IndirectSelection.EMPTY);
    }

    private static Selection union(List<String> arguments, IndirectSelection mode) {
        List<Selection> terms = new ArrayList<>();
        for (String argument : arguments) {
            for (String text : argument.split("\\s+")) {
                if (!text.isEmpty()) {
                    terms.add(Term.parse(text, mode));
                }
            }
        }
        return new Combination(Combination.Operator.UNION, terms, mode);
    }
}
