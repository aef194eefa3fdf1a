package dev.varve.project.select;

import dev.varve.diagnostic.Suggestions;
import dev.varve.project.graph.Graph;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.Source;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Guesses why a criterion matched nothing. */
final class NoMatchHints {
    private static final List<String> STATUSES =
            List.of("success", "error", "skipped", "pass", "fail", "warn", "no-op");

    private NoMatchHints() {}

    static @Nullable String of(Criterion criterion, Graph graph, Matchers matchers) {
        String text = criterion.text();
        if (criterion.method() == Method.FQN) {
            Predicate<Resource> matcher = matchers.of(criterion);
            for (Resource disabled : graph.manifest().disabled()) {
                if (matcher.test(disabled)) {
                    return "The " + disabled.type().label() + " '" + disabled.name() + "' is disabled.";
                }
            }
            for (Resource member : graph.members()) {
                if (member instanceof Source
                        && Matchers.labels(Method.SOURCE, member).contains(text)) {
                    return "Did you mean 'source:" + text + "'?";
                }
            }
        }
        Set<String> known = knownValues(criterion.method(), graph);
        return known.contains(text)
                ? null
                : Suggestions.nearest(text, known)
                        .map(value -> "Did you mean '" + value + "'?")
                        .orElse(null);
    }

    private static Set<String> knownValues(Method method, Graph graph) {
        Set<String> known = new LinkedHashSet<>();
        if (method == Method.RESULT) {
            known.addAll(STATUSES);
        } else if (method == Method.SOURCE_STATUS) {
            known.add("fresher");
        }
        for (Resource member : graph.members()) {
            known.addAll(Matchers.labels(method, member));
        }
        return known;
    }
}
