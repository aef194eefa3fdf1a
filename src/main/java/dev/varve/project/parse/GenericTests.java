package dev.varve.project.parse;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.jinja.Values;
import dev.varve.project.NodeRenderer;
import dev.varve.project.config.Fields;
import dev.varve.project.config.ProjectErrorCode;
import dev.varve.project.manifest.Checksum;
import dev.varve.project.manifest.Code;
import dev.varve.project.manifest.DataTest;
import dev.varve.project.manifest.Dependencies;
import dev.varve.project.manifest.Identity;
import dev.varve.project.manifest.Macro;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.NodeConfig;
import dev.varve.project.manifest.NodeCore;
import dev.varve.project.manifest.Properties;
import dev.varve.project.manifest.Ref;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.ResourceType;
import dev.varve.project.manifest.SourceRef;
import dev.varve.project.manifest.Version;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Builds the tests that a properties entry lists for one model, seed, snapshot or source table. */
final class GenericTests {
    /**
     * What the tests are about.
     *
     * @param label its part in the tests' names
     * @param call the {@code ref()} or {@code source()} that names it
     * @param reference the same, parsed
     * @param node null for a source, and for an entry that describes no node
     */
    private record Subject(
            Entry entry,
            String label,
            String call,
            Dependencies reference,
            List<String> tags,
            @Nullable Node node) {}

    private final Workspace workspace;
    private final Subject subject;
    private final ProjectFile file;
    private final List<Resource> tests = new ArrayList<>();

    private GenericTests(Workspace workspace, Subject subject) {
        this.workspace = workspace;
        this.subject = subject;
        this.file = subject.entry().file();
    }

    static List<Resource> of(Declaration declaration, @Nullable Node node, Workspace workspace) {
        Entry entry = declaration.entry();
        if (!entry.section().type().isReferable()) {
            return List.of();
        }
        String name = entry.name();
        Version version = declaration.version();
        Subject subject = new Subject(
                entry,
                version == null ? name : name + "_v" + version,
                "ref('" + name + (version == null ? "" : "', version='" + version) + "')",
                new Dependencies(
                        List.of(new Ref(name, null, version)), List.of(), List.of(), List.of(), List.of(), List.of()),
                List.of(),
                node);
        return new GenericTests(workspace, subject)
                .build(declaration.columns(), entry.fields().flag("quote_columns", false), declaration.testHolder());
    }

    static List<Resource> of(Entry entry, Fields source, Fields table, Workspace workspace) {
        List<String> tags = new ArrayList<>(source.texts("tags"));
        tags.addAll(table.texts("tags"));
        SourceRef reference = new SourceRef(source.name(), table.name());
        Subject subject = new Subject(
                entry,
                source.name() + "_" + table.name(),
                reference.toString(),
                new Dependencies(List.of(), List.of(reference), List.of(), List.of(), List.of(), List.of()),
                tags,
                null);
        boolean quoteColumns =
                Boolean.TRUE.equals(table.quoting().orElse(source.quoting()).column());
        return new GenericTests(workspace, subject).build(table.mappings("columns"), quoteColumns, table);
    }

    private List<Resource> build(List<Fields> columns, boolean quoteColumns, Fields whole) {
        for (Fields column : columns) {
            if (column.has("data_tests") || column.has("tests")) {
                String name = column.flag("quote", quoteColumns)
                        ? '"' + column.name().replace("\"", "\"\"") + '"'
                        : column.name();
                add(column, name, ColumnReader.tags(column));
            }
        }
        add(whole, null, List.of());
        return tests;
    }

    private void add(Fields holder, @Nullable String columnName, List<String> columnTags) {
        boolean nestedArguments = workspace.flag("require_generic_test_arguments_property", true);
        for (TestUse use :
                TestUse.listedIn(holder, columnName, workspace.scopes().of(file.packageName()), nestedArguments)) {
            if (use.hasBareArguments() && nestedArguments && file.isInRootProject()) {
                workspace
                        .warnings()
                        .addOnce(
                                "MissingArgumentsPropertyInGenericTestDeprecation",
                                ProjectErrorCode.DEPRECATED_FORM.at(
                                        use.details().position(),
                                        "The arguments of " + use.details().subject()
                                                + " are written in a form that dbt is retiring",
                                        "Put a test's arguments under 'arguments', and its settings under 'config'."));
            }
            Set<String> tags = new TreeSet<>(subject.tags());
            tags.addAll(columnTags);
            tags.addAll(use.config().texts("tags"));
            tests.add(build(use, columnName, new LinkedHashSet<>(tags)));
        }
    }

    private Node build(TestUse use, @Nullable String columnName, Set<String> tags) {
        String kind = (use.namespace() == null ? "" : use.namespace() + "_")
                + (subject.entry().section() == Section.SOURCES ? "source_" : "")
                + use.testName();
        String prefix = kind + "_" + subject.label();
        String given = use.details().text("name");
        String name = given != null ? given : TestNames.full(prefix, use.arguments());
        String shortName = given != null ? given : TestNames.shortened(prefix, name);
        if (!shortName.equals(name)) {
            use.config().values().putIfAbsent("alias", shortName);
        }
        DataTest.Generic generic = generic(use, columnName);
        SourcePosition position = use.details().position();
        Identity identity = file.identity(
                ResourceType.TEST,
                name + "." + TestNames.hash(name, generic),
                name,
                shortName + ".sql",
                file.testFqn(name),
                position);
        String call = "{{ " + use.macroCall() + "(**" + DataTest.ARGUMENTS_NAME + ") }}";
        Code code = new Code(call + configCall(use.config().values()), "sql", Checksum.NONE, position);

        List<Configs.Layer> layers = new ArrayList<>(List.of(new Configs.Layer(use.config())));
        NodeCore core = core(identity, code, layers, tags, use, macroOf(use));
        Dependencies dependencies = core.dependsOn().plus(subject.reference());
        if (!isPlainBuiltIn(core.dependsOn().macros())) {
            NodeRenderer.Capture calls = workspace.renderer().render(new DataTest(core, generic), call, position);
            dependencies = core.dependsOn().plus(calls.dependencies());
            if (!calls.configCalls().isEmpty()) {
                layers.addAll(
                        0, ConfigCalls.layers(calls.configCalls(), use.details().subject(), code));
                core = core(identity, code, layers, tags, use, dependencies);
            }
        }
        return workspace.locator().place(new DataTest(core.withDependsOn(dependencies), generic));
    }

    private DataTest.Generic generic(TestUse use, @Nullable String columnName) {
        Map<String, Object> arguments = new LinkedHashMap<>(use.arguments());
        arguments.put("model", "{{ get_where_subquery(" + subject.call() + ") }}");
        Node node = subject.node();
        return new DataTest.Generic(
                use.testName(),
                use.namespace(),
                arguments,
                columnName,
                subject.entry().section().key() + "." + subject.entry().name(),
                node == null ? null : node.uniqueId(),
                node == null ? null : node.group());
    }

    private NodeCore core(
            Identity identity,
            Code code,
            List<Configs.Layer> layers,
            Set<String> tags,
            TestUse use,
            Dependencies dependencies) {
        Configs.Resolved resolved = workspace.configs().resolve(ResourceType.TEST, identity, layers);
        NodeConfig config = TestSettings.finish(identity, resolved);
        tags.addAll(config.tags());
        Descriptions.Text description =
                workspace.descriptions().of(use.details(), file.packageName(), config.enabled());
        Properties properties = new Properties(description.text(), Map.of(), description.docBlocks(), null, null);
        return new NodeCore(
                identity,
                code,
                config,
                resolved.unrendered(),
                List.copyOf(tags),
                workspace.locator().inTarget(identity.name()),
                properties,
                dependencies);
    }

    /** A test without a macro fails when it runs, as in dbt, so that the rest of the project still does. */
    private Dependencies macroOf(TestUse use) {
        String name = "test_" + use.testName();
        Macro macro = use.namespace() == null
                ? workspace.macros().resolveAnywhere(file.packageName(), name)
                : workspace.macros().find(use.namespace(), name);
        return macro == null
                ? Dependencies.NONE
                : new Dependencies(List.of(), List.of(), List.of(), List.of(), List.of(), List.of(macro.uniqueId()));
    }

    /** The two commonest tests refer only to their subject, so they need not be rendered. */
    private static boolean isPlainBuiltIn(List<String> macros) {
        return macros.contains("macro.dbt.test_not_null") || macros.contains("macro.dbt.test_unique");
    }

    private static String configCall(Map<String, Object> config) {
        StringJoiner call = new StringJoiner(",", "{{ config(", ") }}").setEmptyValue("");
        config.forEach((key, value) -> call.add(key + "="
                + (value instanceof String text
                        ? '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"'
                        : Values.str(value))));
        return call.toString();
    }
}
