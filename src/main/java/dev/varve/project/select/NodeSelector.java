package dev.varve.project.select;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.project.graph.Graph;
import dev.varve.project.manifest.DataTest;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.Source;
import dev.varve.project.manifest.UnitTest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Evaluates selections against one project. */
public final class NodeSelector {
    /**
     * What a part of a selection found.
     *
     * @param candidates includes the tests that lack a parent, which another part may yet bring
     */
    private record Found(Set<String> selected, Set<String> candidates) {}

    private final Graph graph;
    private final SelectionContext context;
    private final Matchers matchers;

    public NodeSelector(Graph graph, SelectionContext context) {
        this.graph = graph;
        this.context = context;
        this.matchers = new Matchers(graph.manifest(), context);
    }

    /** The unique ids of the selected resources of every type, sorted. */
    public SortedSet<String> select(Selection selection) {
        return new TreeSet<>(evaluate(selection).selected());
    }

    private Found evaluate(Selection selection) {
        if (selection instanceof Criterion criterion) {
            return withTests(withRelatives(matching(criterion), criterion), criterion.mode());
        }
        if (selection instanceof Term term) {
            Found found = combine(term.intersection());
            if (found.selected().isEmpty()) {
                warnOfNoMatch(term);
            }
            return found;
        }
        return combine((Combination) selection);
    }

    private Set<String> matching(Criterion criterion) {
        if (criterion.method() == Method.SELECTOR) {
            return evaluate(context.selectors().matching(criterion.text())).selected();
        }
        Predicate<Resource> matcher = matchers.of(criterion);
        Set<String> ids = new HashSet<>();
        for (Resource member : graph.members()) {
            if (matcher.test(member)) {
                ids.add(member.uniqueId());
            }
        }
        return ids;
    }

    private Set<String> withRelatives(Set<String> matches, Criterion criterion) {
        if (criterion.childrensParents()) {
            return graph.withAncestors(graph.withDescendants(matches, Integer.MAX_VALUE), Integer.MAX_VALUE);
        }
        Set<String> family = graph.withAncestors(matches, criterion.parents());
        if (criterion.children() > 0) {
            family.addAll(graph.withDescendants(matches, criterion.children()));
        }
        return family;
    }

    private Found withTests(Set<String> chosen, IndirectSelection mode) {
        if (mode == IndirectSelection.EMPTY) {
            return new Found(chosen, chosen);
        }
        Set<String> candidates = new HashSet<>(chosen);
        for (String id : chosen) {
            for (String child : graph.children(id)) {
                Resource resource = graph.manifest().get(child);
                if (resource instanceof DataTest || resource instanceof UnitTest) {
                    candidates.add(child);
                }
            }
        }
        if (mode == IndirectSelection.EAGER) {
            return new Found(candidates, candidates);
        }
        Set<String> available = availableParents(chosen, mode);
        boolean sourcesCount = mode == IndirectSelection.BUILDABLE;
        return admit(
                new Found(chosen, candidates),
                parent -> available.contains(parent)
                        || (sourcesCount && graph.manifest().get(parent) instanceof Source));
    }

    private Found combine(Combination combination) {
        List<Set<String>> selected = new ArrayList<>();
        List<Set<String>> candidates = new ArrayList<>();
        for (Selection part : combination.parts()) {
            Found found = evaluate(part);
            selected.add(found.selected());
            Set<String> reachable = new HashSet<>(found.candidates());
            reachable.addAll(found.selected());
            candidates.add(reachable);
        }
        Found combined = new Found(
                combination.operator().apply(selected), combination.operator().apply(candidates));
        return switch (combination.mode()) {
            case EAGER, EMPTY -> combined;
            case CAUTIOUS, BUILDABLE ->
                admit(combined, availableParents(combined.selected(), combination.mode())::contains);
        };
    }

    private Set<String> availableParents(Set<String> selected, IndirectSelection mode) {
        return mode == IndirectSelection.BUILDABLE ? graph.withAncestors(selected, Integer.MAX_VALUE) : selected;
    }

    /** Selects the candidates whose parents are all available. */
    private Found admit(Found found, Predicate<String> available) {
        Set<String> selected = new HashSet<>(found.selected());
        for (String candidate : found.candidates()) {
            if (!selected.contains(candidate)
                    && graph.parents(candidate).stream().allMatch(available)) {
                selected.add(candidate);
            }
        }
        return new Found(selected, found.candidates());
    }

    private void warnOfNoMatch(Term term) {
        Diagnostic warning = Diagnostic.of(
                SelectionErrorCode.SELECTION_MATCHES_NOTHING, "No enabled node matches '" + term.text() + "'.");
        for (Criterion criterion : term.criteria()) {
            if (warning.hint() == null && matching(criterion).isEmpty()) {
                warning = warning.withHint(NoMatchHints.of(criterion, graph, matchers));
            }
        }
        context.warnings().accept("NoNodesForSelectionCriteria", warning);
    }
}
