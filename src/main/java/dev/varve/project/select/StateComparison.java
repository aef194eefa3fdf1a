package dev.varve.project.select;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.format.Plain;
import dev.varve.project.artifact.ManifestSection;
import dev.varve.project.artifact.PreviousState;
import dev.varve.project.artifact.ResourceDictionaries;
import dev.varve.project.manifest.DataTest;
import dev.varve.project.manifest.Manifest;
import dev.varve.project.manifest.Metric;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.SavedQuery;
import dev.varve.project.manifest.Seed;
import dev.varve.project.manifest.SemanticModel;
import dev.varve.project.manifest.Source;
import dev.varve.project.manifest.UnitTest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The {@code state} method. It compares what the user wrote and not what it rendered to, so that another target's
 * schema is no change.
 */
final class StateComparison {
    private static final List<String> VALUES = List.of(
            "new",
            "old",
            "modified",
            "unmodified",
            "modified.body",
            "modified.configs",
            "modified.persisted_descriptions",
            "modified.relation",
            "modified.macros",
            "modified.contract");
    private static final List<String> RELATION_SETTINGS = List.of("database", "schema", "alias");
    private static final List<String> LABELLING_SETTINGS = List.of("tags", "group");
    private static final Pattern CONFIG_CALL = Pattern.compile("\\bconfig\\s*\\(.*?\\)\\s*-?}}", Pattern.DOTALL);
    private static final Pattern ARGUMENT = Pattern.compile("[(,]\\s*(\\w+)\\s*=");

    private final PreviousState state;
    private final SelectionContext context;
    private final MacroChanges macros;
    private final Set<String> warnedSeeds = new HashSet<>();
    private boolean contractsChecked;

    StateComparison(Manifest manifest, PreviousState state, SelectionContext context) {
        this.state = state;
        this.context = context;
        this.macros = new MacroChanges(manifest.macros(), state.section(ManifestSection.MACROS));
    }

    Predicate<Resource> matcher(String value) {
        if (!contractsChecked
                && List.of("modified", "unmodified", "modified.contract").contains(value)) {
            contractsChecked = true;
            context.checkContracts().accept(state);
        }
        Predicate<Resource> nodes = Node.class::isInstance;
        return switch (value) {
            case "new" -> resource -> before(resource) == null;
            case "old" -> resource -> before(resource) != null;
            case "modified" -> this::isModified;
            case "unmodified" -> resource -> !isModified(resource);
            case "modified.body" -> nodes.and(newOr(this::bodyChanged));
            case "modified.configs" ->
                Predicate.<Resource>not(UnitTest.class::isInstance).and(newOr(this::configChanged));
            case "modified.persisted_descriptions" -> nodes.and(newOr(StateComparison::persistedDocsChanged));
            case "modified.relation" -> nodes.or(Source.class::isInstance).and(newOr(this::relationChanged));
            case "modified.macros" -> macros::affect;
            case "modified.contract" -> nodes.and(newOr(ContractComparison::changed));
            default ->
                throw Keywords.unknown(value, VALUES, SelectionErrorCode.SELECTION_UNKNOWN_VALUE, "a value of 'state:'")
                        .toException();
        };
    }

    private @Nullable Object before(Resource resource) {
        return state.section(ManifestSection.holding(resource.type())).get(resource.uniqueId());
    }

    private Predicate<Resource> newOr(Predicate<Revision> changed) {
        return resource -> {
            Object before = before(resource);
            if (before == null) {
                return true;
            }
            Map<String, Object> now = ResourceDictionaries.of(resource);
            // A manifest of dbt's shows secrets and one of Varve's hides them, so either form may be the equal one.
            return changed.test(new Revision(resource, now, Plain.map(before)))
                    && changed.test(new Revision(resource, context.masking().apply(now), Plain.map(before)));
        };
    }

    private boolean isModified(Resource resource) {
        if (before(resource) == null) {
            // As in dbt, a new source, exposure or part of the semantic layer is only state:new.
            return resource instanceof Node || resource instanceof UnitTest;
        }
        return newOr(this::contentsChanged).test(resource) || macros.affect(resource);
    }

    private boolean contentsChanged(Revision revision) {
        return switch (revision.resource().type()) {
            case MODEL, SEED, SNAPSHOT, TEST, OPERATION, ANALYSIS -> nodeChanged(revision);
            case FUNCTION -> nodeChanged(revision) || revision.differsIn("arguments", "returns");
            case SOURCE ->
                configChanged(revision)
                        || relationChanged(revision)
                        || revision.differsIn("fqn", "quoting", "freshness", "loaded_at_field", "external");
            case UNIT_TEST -> revision.differsIn("model", "versions", "given", "expect", "overrides");
            case EXPOSURE ->
                configChanged(revision)
                        || parentsChanged(revision)
                        || revision.differsIn("fqn", "type", "owner", "maturity", "url", "description", "label");
            case METRIC -> configChanged(revision) || revision.differsIn("type", "description", "label");
            case SEMANTIC_MODEL ->
                revision.differsIn("model", "description", "defaults", "config", "group")
                        || revision.differsIn("entities", "dimensions", "measures", "primary_entity");
            case SAVED_QUERY ->
                revision.within("query_params").differsIn("metrics", "group_by", "where")
                        || revision.differsIn("description", "label", "config", "group", "tags")
                        || Revision.differ(exports(revision.now()), exports(revision.before()));
            case GROUP, DOC, MACRO -> false;
        };
    }

    private boolean nodeChanged(Revision revision) {
        if (revision.resource() instanceof DataTest test && test.generic() != null) {
            // Its arguments are part of its id, so a test with other arguments is a new one.
            return configChanged(revision) || revision.differsIn("fqn");
        }
        return ContractComparison.changed(revision)
                || bodyChanged(revision)
                || configChanged(revision)
                || persistedDocsChanged(revision)
                || relationChanged(revision)
                || revision.differsIn("fqn", "latest_version", "access", "deprecation_date");
    }

    private boolean bodyChanged(Revision revision) {
        if (!(revision.resource() instanceof Seed seed)) {
            return revision.differsIn("raw_code");
        }
        boolean changed = revision.differsIn("checksum");
        if (seed.code().checksum().name().equals("path") && warnedSeeds.add(seed.uniqueId())) {
            warnOfLargeSeed(seed, revision.within("checksum").differsIn("name"), changed);
        }
        return changed;
    }

    private void warnOfLargeSeed(Seed seed, boolean grew, boolean changed) {
        String event = grew ? "SeedIncreased" : changed ? "SeedExceedsLimitAndPathChanged" : "SeedExceedsLimitSamePath";
        String outcome = changed
                ? "It counts as modified, because it " + (grew ? "was smaller before." : "has moved.")
                : "It counts as unchanged, whatever it holds.";
        Diagnostic warning = Diagnostic.of(
                SelectionErrorCode.SEED_TOO_LARGE_TO_COMPARE,
                "The seed '" + seed.name() + "' is over 1 MiB, so its contents are not compared. " + outcome);
        context.warnings().accept(event, warning.at(seed.position()));
    }

    private boolean configChanged(Revision revision) {
        Resource resource = revision.resource();
        if (resource instanceof SemanticModel || resource instanceof SavedQuery) {
            return revision.differsIn("config");
        }
        Revision settings = settings(revision);
        return Revision.differ(compared(settings.now(), resource), compared(settings.before(), resource));
    }

    /**
     * The settings as written. The arguments of a {@code config()} call are recorded as rendered, so where only what was
     * written is to count, those of unchanged code are left out.
     */
    private Revision settings(Revision revision) {
        Revision settings = revision.within("unrendered_config");
        if (!context.compareUnrendered()
                || !(revision.resource() instanceof Node node)
                || revision.differsIn("raw_code")) {
            return settings;
        }
        Map<String, Object> now = new HashMap<>(settings.now());
        Map<String, Object> before = new HashMap<>(settings.before());
        Matcher argument = ARGUMENT.matcher(node.rawCode());
        for (Matcher call = CONFIG_CALL.matcher(node.rawCode()); call.find(); ) {
            for (argument.region(call.start(), call.end()); argument.find(); ) {
                for (String key : List.of(argument.group(1), argument.group(1).replace("_hook", "-hook"))) {
                    now.remove(key);
                    before.remove(key);
                }
            }
        }
        return new Revision(node, now, before);
    }

    private static Map<String, Object> compared(Map<String, Object> settings, Resource resource) {
        Map<String, Object> compared = new HashMap<>(settings);
        if (resource instanceof Node) {
            RELATION_SETTINGS.forEach(compared::remove);
            LABELLING_SETTINGS.forEach(compared::remove);
        } else if (resource instanceof Metric) {
            compared.remove("group");
        }
        return compared;
    }

    private boolean relationChanged(Revision revision) {
        if (revision.resource() instanceof Source) {
            return context.compareUnrendered()
                    ? revision.differsIn("unrendered_database", "unrendered_schema", "identifier")
                    : revision.differsIn("database", "schema", "identifier");
        }
        Revision settings = settings(revision);
        return RELATION_SETTINGS.stream()
                .anyMatch(key -> Revision.differ(
                        settings.now().get(key), settings.before().get(key)));
    }

    private static boolean persistedDocsChanged(Revision revision) {
        Map<String, Object> persisted = revision.resource().config().map("persist_docs");
        return (Boolean.TRUE.equals(persisted.get("relation")) && revision.differsIn("description"))
                || (Boolean.TRUE.equals(persisted.get("columns"))
                        && !columnDescriptions(revision.now()).equals(columnDescriptions(revision.before())));
    }

    private static Map<String, Object> columnDescriptions(Map<String, Object> node) {
        Map<String, Object> descriptions = new HashMap<>();
        Plain.map(node.get("columns"))
                .forEach((name, column) ->
                        descriptions.put(name, Plain.map(column).get("description")));
        return descriptions;
    }

    private static boolean parentsChanged(Revision revision) {
        List<String> before =
                Plain.strings(revision.within("depends_on").before().get("nodes"));
        return !Set.copyOf(revision.resource().dependsOn().nodes()).equals(Set.copyOf(before));
    }

    /** Each export's name and its place as written. */
    private static List<Object> exports(Map<String, Object> savedQuery) {
        List<Object> exports = new ArrayList<>();
        for (Object export : Plain.list(savedQuery.get("exports"))) {
            Map<String, Object> settings = Plain.map(Plain.map(export).get("unrendered_config"));
            exports.add(Plain.map(export).get("name"));
            for (String key : List.of("export_as", "schema", "alias")) {
                exports.add(settings.get(key));
            }
        }
        return exports;
    }
}
