package dev.varve.project.parse;

import dev.varve.jinja.Values;
import dev.varve.project.NodeRenderer;
import dev.varve.project.ProjectHost;
import dev.varve.project.cache.CacheFile;
import dev.varve.project.config.Project;
import dev.varve.project.config.ProjectPaths;
import dev.varve.project.config.ProjectSettings;
import dev.varve.project.config.Warnings;
import dev.varve.project.manifest.Access;
import dev.varve.project.manifest.DataTest;
import dev.varve.project.manifest.MacroIndex;
import dev.varve.project.manifest.Manifest;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.NameIndex;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Resource;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Builds the manifest in four steps: read the properties, docs and macros; render each node once; give each its
 * properties, config and place; and resolve the references between them.
 */
public final class ManifestParser {
    private final Project project;
    private final ProjectHost host;
    private final Warnings warnings;
    private final List<FileFinder> packages = new ArrayList<>();

    public ManifestParser(Project project, ProjectHost host, Warnings warnings) {
        this.project = project;
        this.host = host;
        this.warnings = warnings;
        for (ProjectSettings settings : project.packages().values()) {
            packages.add(new FileFinder(settings));
        }
    }

    public Manifest parse() {
        ParseWatch watch = new ParseWatch(host.templateHost(), warnings);
        ParseCache cache = new ParseCache(watch, host.templateHost().environment());
        List<DraftReader.Found> nodeFiles = DraftReader.find(packages);
        Workspace workspace = workspace(nodeFiles, watch, cache);
        List<Resource> resources = new NodeReader(workspace, cache).read(nodeFiles);
        Runnable save = cache.prepareSaving();
        resources.addAll(new SourceReader(workspace).read());
        resources.addAll(declaredInYaml(workspace));
        resources.addAll(workspace.descriptions().docs());
        Manifest manifest = link(resources, workspace);
        Uniqueness.checkRelations(manifest.all(Node.class));
        Cycles.check(manifest);
        workspace.configs().checkRootProject();
        Versions.warnOfDeprecations(manifest, host.templateHost().startedAt(), warnings);
        save.run();
        return manifest;
    }

    private Workspace workspace(List<DraftReader.Found> nodeFiles, ParseWatch watch, ParseCache cache) {
        PackageScopes scopes = new PackageScopes(project, watch);
        Configs configs = new Configs(project, warnings);
        boolean storeAllFailures = Values.isTrue(host.templateHost().flags().get("STORE_FAILURES"));
        List<ProjectFile> propertiesFiles = files(ProjectPaths::properties, ".yml", ".yaml");
        List<ProjectFile> docsFiles = files(ProjectPaths::docs, ".md");
        List<ProjectFile> macroFiles = files(ProjectPaths::macros, ".sql");
        macroFiles.addAll(belowTests("generic/", ".sql"));
        CacheFile store = host.parseCache(project).orElse(null);
        if (store != null) {
            CacheKey.of(store, project, storeAllFailures, macroFiles, docsFiles)
                    .ifPresent(key -> cache.open(store, key, nodeFiles, propertiesFiles));
        }

        PropertiesFiles properties = new PropertiesFiles(propertiesFiles, scopes, warnings, cache);
        if (store != null) {
            host.debug(cache.summary());
        }
        Descriptions descriptions = new Descriptions(docsFiles, project.root().name(), scopes);
        MacroIndex macros = new MacroReader(project, descriptions, configs, warnings)
                .read(macroFiles, host.builtInMacros(project.profile()), properties.in(Section.MACROS));
        NodeRenderer renderer = host.renderer(project, macros, watch);
        Locator locator = new Locator(project, macros, renderer, storeAllFailures);
        return new Workspace(project, properties, scopes, descriptions, configs, macros, renderer, locator, warnings);
    }

    private static List<Resource> declaredInYaml(Workspace workspace) {
        PropertiesFiles properties = workspace.properties();
        List<Resource> resources = new ArrayList<>();
        for (Entry entry : properties.in(Section.GROUPS)) {
            resources.add(OwnedResources.group(entry, workspace));
        }
        for (Entry entry : properties.in(Section.EXPOSURES)) {
            resources.add(OwnedResources.exposure(entry, workspace));
        }
        for (Entry entry : properties.in(Section.SEMANTIC_MODELS)) {
            resources.addAll(new SemanticModelReader(entry, workspace).read());
        }
        for (Entry entry : properties.in(Section.METRICS)) {
            resources.add(MetricReader.read(entry, workspace));
        }
        for (Entry entry : properties.in(Section.SAVED_QUERIES)) {
            resources.add(SavedQueryReader.read(entry, workspace));
        }
        return resources;
    }

    private Manifest link(List<Resource> resources, Workspace workspace) {
        List<Resource> enabled = new ArrayList<>();
        List<Resource> disabled = new ArrayList<>();
        for (Resource resource : resources) {
            (resource.config().enabled() ? enabled : disabled).add(resource);
        }
        List<Resource> unpublished = new ArrayList<>();
        for (Model model : ExternalModels.read(workspace)) {
            (model.access() == Access.PUBLIC ? enabled : unpublished).add(model);
        }
        boolean ownPackageFirst = workspace.flag("require_ref_searches_node_package_before_root", false);
        NameIndex names = new NameIndex(project.root().name(), enabled, ownPackageFirst);
        for (Resource test : unitTests(resources, names, workspace)) {
            (test.config().enabled() ? enabled : disabled).add(test);
        }
        Uniqueness.checkNames(enabled, workspace);
        Linker linker = new Linker(workspace, names, enabled, disabled, unpublished);
        SemanticLinker semantics = new SemanticLinker(linker, enabled);
        PrimaryKeys keys = new PrimaryKeys(resources);
        List<Resource> linked = new ArrayList<>();
        List<DataTest> stranded = new ArrayList<>();
        for (Resource resource : enabled) {
            Resource result = resource instanceof Node node
                    ? linker.link(node instanceof Model model ? keys.addTo(model) : node)
                    : semantics.link(resource);
            if (result instanceof DataTest test && !test.config().enabled()) {
                stranded.add(test);
            } else {
                linked.add(result);
            }
        }
        return new Manifest(project.root().name(), linked, disabled, stranded, workspace.macros(), ownPackageFirst);
    }

    private List<Resource> unitTests(List<Resource> resources, NameIndex names, Workspace workspace) {
        List<Entry> entries = workspace.properties().in(Section.UNIT_TESTS);
        if (entries.isEmpty()) {
            return List.of();
        }
        return Parallel.flatMap(
                entries,
                new UnitTestReader(workspace, new Fixtures(belowTests("fixtures/", ".csv", ".sql")), names, resources)
                        ::read);
    }

    private List<ProjectFile> belowTests(String folder, String... extensions) {
        List<ProjectFile> files = files(ProjectPaths::tests, extensions);
        files.removeIf(file -> !file.path().startsWith(folder));
        return files;
    }

    private List<ProjectFile> files(Function<ProjectPaths, List<String>> folders, String... extensions) {
        List<ProjectFile> files = new ArrayList<>();
        for (FileFinder finder : packages) {
            files.addAll(finder.find(folders.apply(finder.paths()), extensions));
        }
        return files;
    }
}
