package dev.varve.project.select;

import java.util.ArrayList;
import java.util.List;

/** One word of the command line: the intersection of its criteria, which the user expects to match something. */
record Term(String text, List<Criterion> criteria, IndirectSelection mode) implements Selection {
    static Term parse(String text, IndirectSelection mode) {
        List<Criterion> criteria = new ArrayList<>();
        for (String part : text.split(",", -1)) {
            criteria.add(Criterion.parse(part, mode));
        }
        return new Term(text, criteria, mode);
    }

    Combination intersection() {
        return new Combination(Combination.Operator.INTERSECTION, List.copyOf(criteria), mode);
    }
}
