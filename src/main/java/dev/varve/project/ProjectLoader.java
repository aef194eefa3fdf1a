package dev.varve.project;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.SourcePosition;
import dev.varve.diagnostic.VarveException;
import dev.varve.jinja.Scope;
import dev.varve.project.config.Fields;
import dev.varve.project.config.InstalledPackages;
import dev.varve.project.config.Profile;
import dev.varve.project.config.ProfileReader;
import dev.varve.project.config.Project;
import dev.varve.project.config.ProjectErrorCode;
import dev.varve.project.config.ProjectRequest;
import dev.varve.project.config.ProjectSettings;
import dev.varve.project.config.SettingsFile;
import dev.varve.project.config.TextFiles;
import dev.varve.project.config.Warnings;
import dev.varve.project.config.YamlRenderer;
import dev.varve.project.manifest.Manifest;
import dev.varve.project.parse.ManifestParser;
import dev.varve.project.template.BaseContext;
import dev.varve.project.template.VarFunction;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Loads a project in stages, so that a command reads only what it needs. Each stage is done once. */
public final class ProjectLoader {
    private final ProjectRequest request;
    private final ProjectHost host;
    private final Warnings warnings = new Warnings();
    private @Nullable SettingsFile file;
    private @Nullable Profile profile;
    private @Nullable Map<String, Object> target;
    private @Nullable ProjectSettings settings;
    private @Nullable Project project;
    private @Nullable Manifest manifest;

    public ProjectLoader(ProjectRequest request, ProjectHost host) {
        this.request = request;
        this.host = host;
    }

    public Profile profile() {
        if (profile == null) {
            profile = stage(() -> {
                String name = request.profile() != null ? request.profile() : file().profileName(baseScope());
                return new ProfileReader(request, host.templateHost(), warnings).read(name, file().position("profile"));
            });
        }
        return profile;
    }

    /** The root project's settings, rendered with the profile's {@code target}. */
    public ProjectSettings settings() {
        if (settings == null) {
            settings = stage(() -> checkVersion(file().render(targetScope())));
        }
        return settings;
    }

    /** The root project's settings for commands that work without a profile, such as {@code deps} and {@code clean}. */
    public ProjectSettings settingsWithoutProfile() {
        Scope base = baseScope();
        Scope lenient =
                base.with(Map.of("target", Map.of(), "var", new VarFunction(Scope.of(settingsVars()), base, false)));
        return stage(() -> checkVersion(file().renderLayout(lenient)));
    }

    /** The settings of the root project and of its packages, which must be installed. */
    public Project project() {
        if (project == null) {
            project = stage(() -> {
                List<ProjectSettings> packages = InstalledPackages.read(settings(), targetScope(), warnings);
                packages.forEach(this::checkVersion);
                return new Project(profile(), target(), settings(), packages, request.vars(), otherProjects());
            });
        }
        return project;
    }

    /** The root project's selectors.yml, rendered; empty where there is none. */
    public Map<String, Object> selectors() {
        String name = "selectors.yml";
        Path path = settings().root().resolve(name);
        return Files.isRegularFile(path)
                ? stage(() -> new YamlRenderer(targetScope()).render(TextFiles.readYaml(path, name, warnings)))
                : Map.of();
    }

    public Manifest manifest() {
        if (manifest == null) {
            manifest = stage(() -> new ManifestParser(project(), host, warnings).parse());
        }
        return manifest;
    }

    private Map<String, Path> otherProjects() {
        String key = Project.OTHER_PROJECTS_VAR;
        Map<String, Object> vars =
                request.vars().containsKey(key) ? request.vars() : settings().vars();
        Fields written = Fields.of(vars, "the vars", file().position("vars")).mapping(key);
        Fields paths = new Fields(new YamlRenderer(targetScope()).render(written.values()), "the var " + key);
        Map<String, Path> files = new LinkedHashMap<>();
        for (String name : paths.values().keySet()) {
            files.put(name, settings().root().resolve(paths.requiredText(name)).normalize());
        }
        return files;
    }

    private SettingsFile file() {
        if (file == null) {
            Path root = request.projectDirectory();
            if (!Files.isRegularFile(root.resolve(SettingsFile.NAME))) {
                throw Diagnostic.of(
                                ProjectErrorCode.PROJECT_NOT_FOUND, "There is no " + SettingsFile.NAME + " in " + root)
                        .withHint("Run the command in a dbt project's folder, or give that folder with --project-dir.")
                        .toException();
            }
            file = new SettingsFile(root, "", warnings).withVarsFile(warnings);
        }
        return file;
    }

    private Map<String, Object> target() {
        if (target == null) {
            target = host.target(profile());
        }
        return target;
    }

    private Scope baseScope() {
        return new BaseContext(host.templateHost(), settingsVars());
    }

    /** What {@code var()} sees in the settings files themselves. */
    private Map<String, Object> settingsVars() {
        Map<String, Object> vars = new LinkedHashMap<>(file().separateVars());
        vars.putAll(request.vars());
        return vars;
    }

    private Scope targetScope() {
        return baseScope().with(Map.of("target", target()));
    }

    private ProjectSettings checkVersion(ProjectSettings checked) {
        if (!Boolean.FALSE.equals(host.templateHost().flags().get("VERSION_CHECK"))) {
            RequiredVersion.check(checked);
        }
        return checked;
    }

    /** Runs a stage and reports its warnings. Those before an error come too, since one may explain it. */
    private <T> T stage(Supplier<T> work) {
        try {
            return work.get();
        } catch (VarveException e) {
            throw withExcerpt(e.diagnostic()).toException(e);
        } finally {
            warnings.drainTo(host::warn);
        }
    }

    /** Positions carry only a line until something goes wrong there. The profile's file is never quoted. */
    private Diagnostic withExcerpt(Diagnostic error) {
        SourcePosition position = error.position();
        if (position == null
                || position.line() == 0
                || position.excerpt() != null
                || position.file().endsWith("profiles.yml")) {
            return error;
        }
        try {
            return error.at(SourcePosition.of(
                    position.file(),
                    position.line(),
                    TextFiles.read(request.projectDirectory().resolve(position.file()), position.file())));
        } catch (VarveException notAProjectFile) {
            return error;
        }
    }
}
