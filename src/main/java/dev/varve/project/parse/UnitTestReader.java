package dev.varve.project.parse;

import dev.varve.diagnostic.Suggestions;
import dev.varve.format.Plain;
import dev.varve.project.config.Fields;
import dev.varve.project.config.ProjectErrorCode;
import dev.varve.project.manifest.Dependencies;
import dev.varve.project.manifest.Identity;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.NameIndex;
import dev.varve.project.manifest.NodeConfig;
import dev.varve.project.manifest.Ref;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.ResourceType;
import dev.varve.project.manifest.Seed;
import dev.varve.project.manifest.UnitTest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds unit tests: one for each entry, or for each tested version of its model. */
final class UnitTestReader {
    private static final List<String> KEYS =
            List.of("name", "model", "given", "expect", "description", "overrides", "config", "versions");

    private final Workspace workspace;
    private final Fixtures fixtures;
    private final NameIndex names;
    private final Map<String, List<Model>> modelsByName = new LinkedHashMap<>();

    /** {@code resources} includes the disabled ones. */
    UnitTestReader(Workspace workspace, Fixtures fixtures, NameIndex names, List<Resource> resources) {
        this.workspace = workspace;
        this.fixtures = fixtures;
        this.names = names;
        for (Resource resource : resources) {
            if (resource instanceof Model model) {
                modelsByName
                        .computeIfAbsent(model.name(), name -> new ArrayList<>())
                        .add(model);
            }
        }
    }

    List<Resource> read(Entry entry) {
        Fields fields = entry.fields().only(KEYS);
        ProjectFile file = entry.file();
        String modelName = fields.requiredText("model");
        Identity identity = identity(entry, "");
        NodeConfig config = workspace
                .configs()
                .resolve(ResourceType.UNIT_TEST, identity, entry.configLayers())
                .config();
        List<Model> models = config.enabled() ? testedModels(fields, modelName, file.packageName()) : List.of();
        fields.required("given");
        fields.required("expect");
        List<UnitTest.Given> given = new ArrayList<>();
        for (Fields input : fields.mappings("given")) {
            given.add(given(input.only(List.of("input", "rows", "format", "fixture")), file.packageName()));
        }
        UnitTest.Fixture expect = fixtures.read(
                fields.mapping("expect").only(List.of("rows", "format", "fixture")), file.packageName(), null);
        String description = fields.text("description", "");
        UnitTest.Overrides overrides = overrides(fields);
        Fields filter = fields.mapping("versions");
        Map<String, Object> versions = fields.has("versions")
                ? Plain.mapOf("include", filter.get("include"), "exclude", filter.get("exclude"))
                : null;
        if (models.isEmpty()) {
            return List.of(new UnitTest(
                    identity,
                    modelName,
                    given,
                    expect,
                    description,
                    overrides,
                    config.with("enabled", false),
                    Dependencies.NONE,
                    null,
                    versions,
                    null));
        }
        List<Resource> tests = new ArrayList<>();
        for (Model model : models) {
            checkIncremental(fields, model, given);
            tests.add(new UnitTest(
                    model.version() == null ? identity : identity(entry, "_v" + model.version()),
                    modelName,
                    given,
                    expect,
                    description,
                    overrides,
                    config,
                    Dependencies.NONE.withNodes(List.of(model.uniqueId())),
                    model.schema(),
                    versions,
                    model.version()));
        }
        return tests;
    }

    private static Identity identity(Entry entry, String idSuffix) {
        ProjectFile file = entry.file();
        String model = entry.fields().requiredText("model");
        return file.identity(
                ResourceType.UNIT_TEST,
                model + "." + entry.name() + idSuffix,
                entry.name(),
                file.path(),
                file.testFqn(model, entry.name()),
                entry.fields().position());
    }

    /** Empty where the model is disabled. */
    private List<Model> testedModels(Fields fields, String name, String packageName) {
        List<Model> models = new ArrayList<>(modelsByName.getOrDefault(name, List.of()));
        if (models.isEmpty()) {
            throw fields.invalid(
                    ProjectErrorCode.REFERENCE_NOT_FOUND,
                    "model",
                    "names '" + name + "', which is not a model",
                    Suggestions.hint(name, modelsByName.keySet(), "Give the model's name alone, without ref()."));
        }
        boolean ownPackageHasIt =
                models.stream().anyMatch(model -> model.packageName().equals(packageName));
        String owner = ownPackageHasIt ? packageName : models.get(0).packageName();
        models.removeIf(
                model -> !model.packageName().equals(owner) || !model.config().enabled());
        Fields filter = fields.mapping("versions").only(List.of("include", "exclude"));
        List<String> included = Plain.strings(filter.get("include"));
        List<String> excluded = Plain.strings(filter.get("exclude"));
        if (models.isEmpty() || (included.isEmpty() && excluded.isEmpty())) {
            return models;
        }
        if (models.get(0).version() == null || !(included.isEmpty() || excluded.isEmpty())) {
            throw fields.invalid(
                    ProjectErrorCode.INVALID_UNIT_TEST,
                    "versions",
                    "cannot be applied",
                    "It takes either 'include' or 'exclude', and needs a model with versions.");
        }
        List<String> listed = included.isEmpty() ? excluded : included;
        models.removeIf(model -> listed.contains(String.valueOf(model.version())) == included.isEmpty());
        if (models.isEmpty()) {
            throw fields.invalid(
                    ProjectErrorCode.INVALID_UNIT_TEST,
                    "versions",
                    "leaves no version of '" + name + "' to test",
                    "Compare it with the model's 'versions'.");
        }
        return models;
    }

    /** An input that does not exist fails the test when it runs, as in dbt. */
    private UnitTest.Given given(Fields input, String packageName) {
        String text = input.requiredText("input");
        Seed seed = null;
        if (!input.has("rows") && !input.has("fixture") && !text.strip().equals("this")) {
            List<Ref> refs =
                    workspace.scopes().relation(input, "input", packageName).refs();
            seed = !refs.isEmpty() && names.resolve(refs.get(0), packageName) instanceof Seed found ? found : null;
        }
        return new UnitTest.Given(text, fixtures.read(input, packageName, seed));
    }

    private static UnitTest.@Nullable Overrides overrides(Fields test) {
        Fields fields = test.mapping("overrides").only(List.of("macros", "vars", "env_vars"));
        return test.has("overrides")
                ? new UnitTest.Overrides(
                        fields.mapping("macros").values(),
                        fields.mapping("vars").values(),
                        fields.mapping("env_vars").values())
                : null;
    }

    private static void checkIncremental(Fields test, Model model, List<UnitTest.Given> given) {
        if (!model.dependsOn().macros().contains("macro.dbt.is_incremental")) {
            return;
        }
        if (!(test.mapping("overrides").mapping("macros").get("is_incremental") instanceof Boolean incremental)) {
            throw ProjectErrorCode.INVALID_UNIT_TEST.error(
                    test.position(),
                    "The " + test.subject() + " must say whether " + Wording.of(model) + " runs incrementally",
                    "Add 'overrides: {macros: {is_incremental: false}}', or the same with true.");
        }
        if (incremental
                && given.stream().noneMatch(input -> input.input().strip().equals("this"))) {
            throw ProjectErrorCode.INVALID_UNIT_TEST.error(
                    test.position("given"),
                    "The " + test.subject() + " runs incrementally but does not give the table's earlier rows",
                    "Add '- input: this' with its rows under 'given'.");
        }
    }
}
