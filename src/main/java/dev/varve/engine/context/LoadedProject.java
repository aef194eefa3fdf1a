package dev.varve.engine.context;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.engine.invocation.Flags;
import dev.varve.engine.invocation.GlobalFlags;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.invocation.NodeFlags;
import dev.varve.project.NodeRenderer;
import dev.varve.project.ProjectLoader;
import dev.varve.project.config.Profile;
import dev.varve.project.config.Project;
import dev.varve.project.config.ProjectRequest;
import dev.varve.project.config.ProjectSettings;
import dev.varve.project.manifest.Analysis;
import dev.varve.project.manifest.Checksum;
import dev.varve.project.manifest.Code;
import dev.varve.project.manifest.Dependencies;
import dev.varve.project.manifest.Identity;
import dev.varve.project.manifest.Location;
import dev.varve.project.manifest.Manifest;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.NodeConfig;
import dev.varve.project.manifest.NodeCore;
import dev.varve.project.manifest.Properties;
import dev.varve.project.manifest.Ref;
import dev.varve.project.template.TemplateHost;
import dev.varve.warehouse.WarehouseProvider;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The project that an invocation names. Each part is read once, when it is first asked for, and opens no database. */
public final class LoadedProject {
    private static final String INLINE_NAME = "inline_query";

    private final Invocation invocation;
    private final EngineHost host;
    private final ProjectLoader loader;

    private LoadedProject(Invocation invocation) {
        Flags flags = invocation.flags();
        this.invocation = invocation;
        this.host = new EngineHost(invocation);
        this.loader = new ProjectLoader(
                new ProjectRequest(
                        flags.projectDirectory(),
                        flags.profilesDirectory(),
                        flags.text(GlobalFlags.PROFILE),
                        flags.text(GlobalFlags.TARGET),
                        flags.number(NodeFlags.THREADS).map(Long::intValue).orElse(null),
                        flags.mapping(GlobalFlags.VARS)),
                host);
    }

    /** Reads nothing yet, for a command that needs only the settings or the profile. */
    public static LoadedProject of(Invocation invocation) {
        return new LoadedProject(invocation);
    }

    /** Parses the whole project now. */
    public static LoadedProject load(Invocation invocation) {
        LoadedProject project = of(invocation);
        project.manifest();
        return project;
    }

    /** For the stages that have no shortcut here, such as the selectors. */
    public ProjectLoader loader() {
        return loader;
    }

    /** The environment, flags and log with which settings files are rendered. */
    public TemplateHost templateHost() {
        return host.templateHost();
    }

    public Profile profile() {
        return loader.profile();
    }

    public WarehouseProvider provider() {
        return host.provider(profile());
    }

    /** The root project's settings. */
    public ProjectSettings settings() {
        return loader.settings();
    }

    public Project project() {
        return loader.project();
    }

    public Manifest manifest() {
        return loader.manifest();
    }

    /** The folder of the artifacts, as it was given: absolute, or relative to the project. */
    public String targetPath() {
        return host.targetPath(settings());
    }

    /** The folder of the artifacts and the compiled SQL. */
    public Path targetDirectory() {
        return settings().root().resolve(targetPath()).normalize();
    }

    /** A node for SQL from the command line. It is in no manifest, and depends on what its text refers to. */
    public Node inlineQuery(String sql) {
        String root = settings().name();
        SourcePosition start = SourcePosition.of("--inline", 1, sql);
        Map<String, Object> target = project().target();
        Node draft = new Analysis(new NodeCore(
                new Identity(
                        "sql_operation." + root + "." + INLINE_NAME,
                        INLINE_NAME,
                        root,
                        "sql/" + INLINE_NAME,
                        "from remote system.sql",
                        List.of(root, "sql", INLINE_NAME),
                        start),
                new Code(sql, "sql", Checksum.of(sql), start),
                NodeConfig.EMPTY.with("materialized", "view"),
                Map.of(),
                List.of(),
                new Location(
                        Objects.toString(target.get("database"), null),
                        String.valueOf(target.get("schema")),
                        INLINE_NAME,
                        null),
                Properties.NONE,
                Dependencies.NONE));
        NodeRenderer.Capture capture = new ParseRenderer(shared()).render(draft, sql, start);
        List<String> ids = new ArrayList<>();
        for (Ref ref : capture.refs()) {
            ids.add(Lookups.node(manifest(), ref, root).uniqueId());
        }
        return draft.withCore(draft.core().withDependsOn(capture.dependencies().withNodes(ids)));
    }

    /** What all templates share, under this project's own flags. */
    SharedContext shared() {
        return shared(invocation);
    }

    SharedContext shared(Invocation invocation) {
        return new SharedContext(
                invocation, project(), manifest().macros(), provider(), new InvocationHost(invocation));
    }
}
