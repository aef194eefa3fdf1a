package dev.varve.project.select;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.format.Plain;
import dev.varve.project.manifest.DataTest;
import dev.varve.project.manifest.Manifest;
import dev.varve.project.manifest.Metric;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.ResourceType;
import dev.varve.project.manifest.SemanticModel;
import dev.varve.project.manifest.Source;
import dev.varve.project.manifest.UnitTest;
import dev.varve.project.manifest.Version;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The meaning of each selection method: which resources a criterion names by itself, without their relatives. */
final class Matchers {
    private enum TestType {
        GENERIC,
        SCHEMA,
        SINGULAR,
        DATA,
        UNIT
    }

    private enum VersionPlace {
        LATEST,
        PRERELEASE,
        OLD,
        NONE
    }

    private final Manifest manifest;
    private final SelectionContext context;
    private final QualifiedNames qualifiedNames = new QualifiedNames();
    private @Nullable StateComparison comparison;

    Matchers(Manifest manifest, SelectionContext context) {
        this.manifest = manifest;
        this.context = context;
    }

    Predicate<Resource> of(Criterion criterion) {
        String text = criterion.text();
        return switch (criterion.method()) {
            case FQN -> qualifiedNames.matcher(text);
            case PATH -> new PathMatcher(context.projectRoot(), text);
            case TAG, GROUP, FILE, TEST_NAME -> byLabel(criterion.method(), text);
            case PACKAGE -> byLabel(Method.PACKAGE, text.equals("this") ? manifest.projectName() : text);
            case ACCESS -> resource -> labels(Method.ACCESS, resource).contains(text);
            case SOURCE -> source(text);
            case EXPOSURE -> named(ResourceType.EXPOSURE, text);
            case METRIC -> named(ResourceType.METRIC, text);
            case SEMANTIC_MODEL -> named(ResourceType.SEMANTIC_MODEL, text);
            case SAVED_QUERY -> named(ResourceType.SAVED_QUERY, text);
            case UNIT_TEST -> named(ResourceType.UNIT_TEST, text);
            case FUNCTION -> named(ResourceType.FUNCTION, text);
            case CONFIG -> resource -> hasConfig(resource, criterion);
            case RESOURCE_TYPE -> resourceType(text);
            case TEST_TYPE -> testType(keyword(text, TestType.values(), "a type of test"));
            case VERSION -> version(keyword(text, VersionPlace.values(), "a value of 'version:'"));
            case STATE -> comparison(criterion).matcher(text);
            case RESULT -> result(criterion);
            case SOURCE_STATUS -> fresher(criterion);
            case SELECTOR -> throw new IllegalStateException("A named selection is evaluated, not matched");
        };
    }

    /** The words under which a method knows a resource. They are also what a misspelt value is held against. */
    static List<String> labels(Method method, Resource resource) {
        return switch (method) {
            case TAG -> resource instanceof SemanticModel ? List.of() : resource.tags();
            case PACKAGE -> List.of(resource.packageName());
            // A test inherits its model's group, but as in dbt only a group in its own config selects it.
            case GROUP ->
                resource instanceof Node || resource instanceof Metric
                        ? Plain.strings(resource.config().get("group"))
                        : List.of();
            case ACCESS ->
                resource instanceof Model model ? List.of(model.access().key()) : List.of();
            case FILE -> fileNames(resource.originalFilePath());
            case TEST_NAME -> testNames(resource);
            case FQN -> resource instanceof Source ? List.of() : resource.fqn();
            case PATH -> PathMatcher.prefixes(resource.originalFilePath());
            case SOURCE -> resource instanceof Source source ? List.of(source.sourceName(), source.label()) : List.of();
            case EXPOSURE, METRIC, SEMANTIC_MODEL, SAVED_QUERY, UNIT_TEST, FUNCTION ->
                resource.type().name().equals(method.name()) ? List.of(resource.name()) : List.of();
            case CONFIG, RESOURCE_TYPE, TEST_TYPE, VERSION, STATE, RESULT, SOURCE_STATUS, SELECTOR -> List.of();
        };
    }

    private static List<String> fileNames(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        int dot = name.lastIndexOf('.');
        return dot > 0 ? List.of(name, name.substring(0, dot)) : List.of(name);
    }

    private static List<String> testNames(Resource resource) {
        if (resource instanceof DataTest test && test.generic() != null) {
            return List.of(test.generic().name());
        }
        return resource instanceof UnitTest ? List.of(resource.name()) : List.of();
    }

    private static Predicate<Resource> byLabel(Method method, String pattern) {
        Predicate<String> wanted = Wildcard.compile(pattern);
        return resource -> {
            for (String label : labels(method, resource)) {
                if (wanted.test(label)) {
                    return true;
                }
            }
            return false;
        };
    }

    private static Predicate<Resource> source(String text) {
        List<String> parts = dottedParts(text, 3, "SOURCE, SOURCE.TABLE or PACKAGE.SOURCE.TABLE");
        int first = parts.size() == 3 ? 1 : 0;
        Predicate<String> inPackage = Wildcard.compile(first == 1 ? parts.get(0) : "*");
        Predicate<String> inSource = Wildcard.compile(parts.get(first));
        Predicate<String> table = Wildcard.compile(parts.size() > 1 ? parts.get(first + 1) : "*");
        return resource -> resource instanceof Source source
                && inPackage.test(source.packageName())
                && inSource.test(source.sourceName())
                && table.test(source.name());
    }

    private static Predicate<Resource> named(ResourceType type, String text) {
        List<String> parts = dottedParts(text, 2, "NAME or PACKAGE.NAME");
        Predicate<String> inPackage = Wildcard.compile(parts.size() == 2 ? parts.get(0) : "*");
        Predicate<String> name = Wildcard.compile(parts.get(parts.size() - 1));
        return resource -> resource.type() == type
                && inPackage.test(resource.packageName())
                && (name.test(resource.name())
                        || (resource instanceof UnitTest test && name.test(test.versionedName())));
    }

    private static List<String> dottedParts(String text, int most, String forms) {
        List<String> parts = List.of(text.split("\\.", -1));
        if (parts.size() > most) {
            throw Diagnostic.of(SelectionErrorCode.SELECTION_INVALID, "'" + text + "' has too many parts.")
                    .withHint("Write " + forms + ".")
                    .toException();
        }
        return parts;
    }

    private static boolean hasConfig(Resource resource, Criterion criterion) {
        if (!(resource instanceof Node || resource instanceof Source)) {
            return false;
        }
        Object value = resource.config().values();
        for (String key : criterion.arguments()) {
            value = Plain.map(value).get(key);
        }
        boolean anyCase = criterion.arguments().equals(List.of("severity"));
        for (Object item : Plain.list(value)) {
            if (criterion.value().equals(item)
                    || ((item instanceof Boolean || (anyCase && item != null))
                            && criterion.text().equalsIgnoreCase(item.toString()))) {
                return true;
            }
        }
        return false;
    }

    private static Predicate<Resource> resourceType(String text) {
        ResourceType type = keyword(text, ResourceType.values(), "a type of resource");
        return resource -> resource.type() == type;
    }

    private static Predicate<Resource> testType(TestType type) {
        return resource -> switch (type) {
            case GENERIC, SCHEMA -> resource instanceof DataTest test && test.generic() != null;
            case SINGULAR -> resource instanceof DataTest test && test.generic() == null;
            case DATA -> resource instanceof DataTest;
            case UNIT -> resource instanceof UnitTest;
        };
    }

    private static Predicate<Resource> version(VersionPlace place) {
        return resource -> resource instanceof Model model && placeOf(model) == place;
    }

    private static VersionPlace placeOf(Model model) {
        Version version = model.version();
        Version latest = model.latestVersion();
        if (version == null || latest == null) {
            return VersionPlace.NONE;
        }
        int order = version.compareTo(latest);
        return order == 0 ? VersionPlace.LATEST : order > 0 ? VersionPlace.PRERELEASE : VersionPlace.OLD;
    }

    private StateComparison comparison(Criterion criterion) {
        if (comparison == null) {
            comparison = new StateComparison(manifest, context.stateFor(criterion), context);
        }
        return comparison;
    }

    private Predicate<Resource> result(Criterion criterion) {
        Set<Object> ids = new HashSet<>();
        for (Object entry : Plain.list(context.stateFor(criterion).runResults().get("results"))) {
            Map<String, Object> result = Plain.map(entry);
            if (criterion.text().equals(result.get("status"))) {
                ids.add(result.get("unique_id"));
            }
        }
        return resource -> ids.contains(resource.uniqueId());
    }

    private Predicate<Resource> fresher(Criterion criterion) {
        Map<String, Instant> before = context.stateFor(criterion).sourcesLoadedAt();
        Map<String, Instant> now = context.current().sourcesLoadedAt();
        boolean wanted = criterion.text().equals("fresher");
        return resource -> wanted
                && now.getOrDefault(resource.uniqueId(), Instant.MIN)
                        .isAfter(before.getOrDefault(resource.uniqueId(), Instant.MIN));
    }

    private static <E extends Enum<E>> E keyword(String text, E[] choices, String kind) {
        return Keywords.parse(text, choices, SelectionErrorCode.SELECTION_UNKNOWN_VALUE, kind);
    }
}
