package dev.varve.project.parse;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.diagnostic.Suggestions;
import dev.varve.project.config.ProjectErrorCode;
import dev.varve.project.manifest.ResourceType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Pairs the entries of properties files with the nodes that they describe. */
final class DeclarationMatcher {
    private static final List<Section> SECTIONS = List.of(
            Section.MODELS, Section.SEEDS, Section.SNAPSHOTS, Section.ANALYSES, Section.FUNCTIONS, Section.DATA_TESTS);
    private static final List<String> KEYS = List.of(
            "name",
            "description",
            "config",
            "columns",
            "data_tests",
            "tests",
            "meta",
            "docs",
            "group",
            "access",
            "contract",
            "constraints",
            "versions",
            "latest_version",
            "deprecation_date",
            "time_spine",
            "quote_columns",
            "relation",
            "arguments",
            "returns",
            "tags");

    /** A draft, and what properties say about it if anything does. */
    record Match(Draft draft, @Nullable Declaration declaration) {}

    private final Workspace workspace;
    private final ParseCache cache;
    private final List<Match> matches = new ArrayList<>();
    private final Map<String, List<Integer>> byName = new HashMap<>();
    private final List<Declaration> unmatched = new ArrayList<>();

    DeclarationMatcher(Workspace workspace, ParseCache cache, List<Draft> drafts) {
        this.cache = cache;
        this.workspace = workspace;
        for (Draft draft : drafts) {
            byName.computeIfAbsent(draft.identity().name(), name -> new ArrayList<>(1))
                    .add(matches.size());
            matches.add(new Match(draft, null));
        }
        for (Section section : SECTIONS) {
            for (Entry entry : workspace.properties().in(section)) {
                for (Declaration declaration : cache.watching(entry.file(), () -> declarationsOf(entry))) {
                    match(declaration);
                }
            }
        }
    }

    private List<Declaration> declarationsOf(Entry entry) {
        if (entry.file().isInRootProject()) {
            entry.fields().warnOfMisspellings(KEYS, "CustomKeyInObjectDeprecation", workspace.warnings());
        }
        return Declaration.of(entry);
    }

    /** One for each draft, in their order. */
    List<Match> matches() {
        return matches;
    }

    /** The declarations that describe no node. They may still have tests. */
    List<Declaration> unmatched() {
        return unmatched;
    }

    private void match(Declaration declaration) {
        Entry entry = declaration.entry();
        List<Integer> found = find(declaration);
        if (found.isEmpty()) {
            unmatched.add(declaration);
            warnOfNoNode(declaration);
        }
        if (found.size() > 1
                && Boolean.TRUE.equals(entry.fields().mapping("config").get("enabled"))) {
            throw ProjectErrorCode.DUPLICATE_NAME.error(
                    entry.fields().position(),
                    "This entry enables " + entry.fields().subject() + ", but " + found.size()
                            + " disabled files have that name",
                    "Enable one of them in its own file or in dbt_project.yml.");
        }
        for (int index : found) {
            Declaration earlier = matches.get(index).declaration();
            if (earlier != null) {
                throw Uniqueness.describedTwice(entry, earlier.own().position());
            }
            matches.set(index, new Match(matches.get(index).draft(), declaration));
        }
    }

    /** The enabled node of the entry's package, else of another package, else every disabled one of its own. */
    private List<Integer> find(Declaration declaration) {
        Entry entry = declaration.entry();
        List<Integer> disabled = new ArrayList<>();
        List<Integer> foreign = new ArrayList<>();
        for (String name : declaration.fileNames()) {
            boolean disabledUnderPreferredName = !disabled.isEmpty();
            for (int index : byName.getOrDefault(name, List.of())) {
                Draft draft = matches.get(index).draft();
                boolean own = draft.identity().packageName().equals(entry.packageName());
                if (draft.type() != entry.section().type()) {
                    continue;
                }
                if (own
                        && (draft.config().enabled()
                                || draft.identity()
                                        .position()
                                        .equals(entry.fields().position()))) {
                    return List.of(index);
                } else if (own && !disabledUnderPreferredName) {
                    disabled.add(index);
                } else if (!own
                        && draft.config().enabled()
                        && declaration.version() == null
                        && draft.type() != ResourceType.TEST) {
                    foreign.add(index);
                }
            }
        }
        // An entry for a package's own disabled node is not meant for a replacement that has properties already.
        boolean useForeign = !foreign.isEmpty()
                && (disabled.isEmpty() || matches.get(foreign.get(0)).declaration() == null);
        return useForeign ? foreign.subList(0, 1) : disabled;
    }

    private void warnOfNoNode(Declaration declaration) {
        Section section = declaration.entry().section();
        String name = declaration.fileNames().get(0);
        SourcePosition position = declaration.own().position();
        String message = "There is no " + Wording.of(section.type(), name) + " for these properties";
        for (int index : byName.getOrDefault(name, List.of())) {
            ResourceType type = matches.get(index).draft().type();
            if (type != section.type() && type.isReferable()) {
                workspace
                        .warnings()
                        .add(
                                "WrongResourceSchemaFile",
                                ProjectErrorCode.UNUSED_SETTING.at(
                                        position,
                                        message,
                                        "It is a " + type.label() + ". Move the entry under '" + type.key() + "s'."));
                return;
            }
        }
        Set<String> known = new TreeSet<>(byName.keySet());
        known.addAll(cache.keptModelNames());
        String fallback = section == Section.SNAPSHOTS
                ? "Give the entry a 'relation', or remove it."
                : "Add its file, or remove the entry.";
        workspace
                .warnings()
                .add(
                        "NoNodeForYamlKey",
                        ProjectErrorCode.UNUSED_SETTING.at(position, message, Suggestions.hint(name, known, fallback)));
    }
}
