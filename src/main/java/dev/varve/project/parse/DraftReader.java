package dev.varve.project.parse;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.jinja.Block;
import dev.varve.jinja.Blocks;
import dev.varve.jinja.Template;
import dev.varve.project.NodeRenderer;
import dev.varve.project.config.Fields;
import dev.varve.project.config.ProjectPaths;
import dev.varve.project.config.ProjectSettings;
import dev.varve.project.config.SettingsFile;
import dev.varve.project.config.TextFiles;
import dev.varve.project.manifest.Checksum;
import dev.varve.project.manifest.Code;
import dev.varve.project.manifest.Dependencies;
import dev.varve.project.manifest.Identity;
import dev.varve.project.manifest.NodeConfig;
import dev.varve.project.manifest.NodeCore;
import dev.varve.project.manifest.Operation;
import dev.varve.project.manifest.Properties;
import dev.varve.project.manifest.ResourceType;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the nodes that files declare, and renders each once to learn what it refers to and how it configures itself. */
final class DraftReader {
    /** dbt does not hash larger seeds. */
    private static final long LARGEST_HASHED_SEED = 1024 * 1024;

    /** A file, and the kind of node that it holds. */
    record Found(ResourceType type, ProjectFile file) {
        boolean isSourceOf(Draft draft) {
            return draft.type() == type && draft.file() == file;
        }
    }

    private final Workspace workspace;

    DraftReader(Workspace workspace) {
        this.workspace = workspace;
    }

    static List<Found> find(List<FileFinder> packages) {
        List<Found> files = new ArrayList<>();
        for (FileFinder finder : packages) {
            ProjectPaths paths = finder.paths();
            add(files, ResourceType.MODEL, finder.find(paths.models(), ".sql", ".py"));
            add(files, ResourceType.SNAPSHOT, finder.find(paths.snapshots(), ".sql"));
            add(files, ResourceType.ANALYSIS, finder.find(paths.analyses(), ".sql"));
            List<ProjectFile> tests = finder.find(paths.tests(), ".sql");
            tests.removeIf(
                    file -> file.path().startsWith("generic/") || file.path().startsWith("fixtures/"));
            add(files, ResourceType.TEST, tests);
            add(files, ResourceType.SEED, finder.find(paths.seeds(), ".csv"));
            add(files, ResourceType.FUNCTION, finder.find(paths.functions(), ".sql", ".py"));
        }
        return files;
    }

    /** The drafts of these files in their order, and then those that YAML and hooks declare. */
    List<Draft> read(List<Found> files, ParseCache cache) {
        List<Draft> drafts = Parallel.flatMap(files, found -> cache.watching(found.file(), () -> read(found)));
        for (Entry entry : workspace.properties().in(Section.SNAPSHOTS)) {
            if (entry.fields().has("relation")) {
                drafts.add(yamlSnapshot(entry));
            }
        }
        for (ProjectSettings project : workspace.project().packages().values()) {
            for (Operation.Phase phase : Operation.Phase.values()) {
                drafts.addAll(operations(project, phase));
            }
        }
        return drafts;
    }

    private static void add(List<Found> all, ResourceType type, List<ProjectFile> files) {
        for (ProjectFile file : files) {
            all.add(new Found(type, file));
        }
    }

    private List<Draft> read(Found found) {
        ProjectFile file = found.file();
        if (found.type() == ResourceType.SNAPSHOT) {
            return snapshotBlocks(file);
        }
        String path = found.type() == ResourceType.ANALYSIS ? "analysis/" + file.path() : file.path();
        Identity identity = file.identity(
                found.type(), file.stem(), file.stem(), path, file.fqnAlong(path, file.stem()), file.position(1));
        return List.of(render(new Draft(
                found.type(), file, identity, found.type() == ResourceType.SEED ? seedCode(file) : code(file))));
    }

    private static Code code(ProjectFile file) {
        String whole = file.read();
        String text = whole.strip();
        String language = file.hasExtension(".py") ? "python" : "sql";
        SourcePosition start =
                new Code(whole, language, Checksum.NONE, file.position(1)).positionOf(whole.indexOf(text));
        return new Code(text, language, Checksum.of(text), start);
    }

    private static Code seedCode(ProjectFile file) {
        try {
            Checksum checksum = Files.size(file.location()) > LARGEST_HASHED_SEED
                    ? new Checksum("path", file.originalPath())
                    : Checksum.of(new String(Files.readAllBytes(file.location()), StandardCharsets.UTF_8).strip());
            return new Code("", "sql", checksum, file.position(1));
        } catch (IOException e) {
            throw TextFiles.unreadable(file.shownAs(), e);
        }
    }

    private List<Draft> snapshotBlocks(ProjectFile file) {
        String text = file.read();
        Checksum checksum = Checksum.of(text.strip());
        List<Draft> drafts = new ArrayList<>();
        for (Block block : Blocks.scan(file.shownAs(), text, Set.of("snapshot"))) {
            Identity identity = file.identity(
                    ResourceType.SNAPSHOT,
                    block.name(),
                    file.fqn(file.stem(), block.name()),
                    file.position(block.line()));
            drafts.add(render(new Draft(
                    ResourceType.SNAPSHOT,
                    file,
                    identity,
                    new Code(block.body(), "sql", checksum, file.position(block.bodyLine())))));
        }
        return drafts;
    }

    private Draft yamlSnapshot(Entry entry) {
        ProjectFile file = entry.file();
        Fields fields = entry.fields();
        Dependencies relation = workspace.scopes().relation(fields, "relation", file.packageName());
        String name = entry.name();
        Identity identity = file.identity(
                ResourceType.SNAPSHOT,
                name,
                name,
                file.path() + "/" + name + ".sql",
                file.fqn(name),
                fields.position());
        Code code = new Code(
                "select * from {{ " + fields.requiredText("relation") + " }}",
                "sql",
                Checksum.of(file.read().strip()),
                fields.position("relation"));
        NodeRenderer.Capture calls = new NodeRenderer.Capture(
                relation.refs(), relation.sources(), List.of(), List.of(), List.of(), List.of());
        return new Draft(
                ResourceType.SNAPSHOT,
                file,
                identity,
                code,
                calls,
                workspace
                        .configs()
                        .resolve(ResourceType.SNAPSHOT, identity, List.of())
                        .config());
    }

    private List<Draft> operations(ProjectSettings project, Operation.Phase phase) {
        Fields settings = new Fields(project.rendered(), SettingsFile.NAME);
        ProjectFile file = new ProjectFile(project, ".", SettingsFile.NAME);
        SourcePosition position = settings.position(phase.key());
        List<Draft> drafts = new ArrayList<>();
        for (String sql : settings.texts(phase.key())) {
            String name = project.name() + "-" + phase.key() + "-" + drafts.size();
            String path = "hooks/" + name + ".sql";
            Identity identity =
                    file.identity(ResourceType.OPERATION, name, name, path, file.fqnAlong(path, name), position);
            drafts.add(render(new Draft(
                    ResourceType.OPERATION,
                    file,
                    identity,
                    new Code(sql, "sql", Checksum.of(file.read().strip()), position))));
        }
        return drafts;
    }

    /** The operation whose phase and index are in its name. */
    static Operation operation(NodeCore core) {
        String name = core.identity().name();
        return new Operation(core, phase(core.identity()), Integer.parseInt(name.substring(name.lastIndexOf('-') + 1)));
    }

    static Operation.Phase phase(Identity operation) {
        return operation.name().contains(Operation.Phase.START.key()) ? Operation.Phase.START : Operation.Phase.END;
    }

    private Draft render(Draft draft) {
        Identity identity = draft.identity();
        Code code = draft.code();
        NodeConfig config =
                workspace.configs().resolve(draft.type(), identity, List.of()).config();
        String template = code.isPython() && draft.type() == ResourceType.MODEL
                ? PythonCalls.asTemplate(code.text())
                : code.text();
        if (!Template.hasSyntax(template)) {
            return draft.with(Draft.NO_CALLS, config);
        }
        NodeCore core = new NodeCore(
                identity,
                code,
                config,
                Map.of(),
                List.of(),
                workspace.locator().inTarget(identity.name()),
                Properties.NONE,
                Dependencies.NONE);
        NodeRenderer.Capture calls = workspace.renderer().render(draft.node(core), template, code.start());
        if (!calls.configCalls().isEmpty()) {
            config = workspace
                    .configs()
                    .resolve(draft.type(), identity, draft.callLayers(calls))
                    .config();
        }
        return draft.with(calls, config);
    }
}
