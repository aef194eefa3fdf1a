package dev.varve.engine.context;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.SourcePosition;
import dev.varve.diagnostic.VarveException;
import dev.varve.engine.invocation.GlobalFlags;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.invocation.Version;
import dev.varve.project.NodeRenderer;
import dev.varve.project.ProjectHost;
import dev.varve.project.cache.CacheFile;
import dev.varve.project.config.Profile;
import dev.varve.project.config.Project;
import dev.varve.project.config.ProjectSettings;
import dev.varve.project.manifest.MacroIndex;
import dev.varve.project.template.TemplateHost;
import dev.varve.warehouse.TargetDescription;
import dev.varve.warehouse.WarehouseProvider;
import dev.varve.warehouse.Warehouses;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lends the project loader what only the engine knows: the warehouse, the built-in macros and the context. */
final class EngineHost implements ProjectHost {
    private final Invocation invocation;
    private @Nullable WarehouseProvider provider;

    EngineHost(Invocation invocation) {
        this.invocation = invocation;
    }

    synchronized WarehouseProvider provider(Profile profile) {
        if (provider == null) {
            provider = Warehouses.provider(profile.type());
        }
        return provider;
    }

    @Override
    public TemplateHost templateHost() {
        return new InvocationHost(invocation);
    }

    @Override
    public Map<String, Object> target(Profile profile) {
        TargetDescription description = describe(profile);
        Map<String, Object> target = new LinkedHashMap<>(description.fields());
        // dbt-spark's target has none, and a template that writes it must get no text rather than "None".
        if (description.database() != null) {
            target.put("database", description.database());
        }
        target.put("schema", description.schema());
        target.put("type", profile.type());
        target.put("threads", (long) profile.threads());
        target.put("name", profile.targetName());
        target.put("target_name", profile.targetName());
        target.put("profile_name", profile.name());
        invocation.secrets().addPasswords(description.secrets(), new ArrayList<>(target.values()));
        return target;
    }

    private TargetDescription describe(Profile profile) {
        try {
            return provider(profile).describe(profile.settings());
        } catch (VarveException invalid) {
            SourcePosition position = profile.position();
            // The line itself is left out, since a target written on one line holds its password.
            throw invalid.diagnostic()
                    .orAt(new SourcePosition(position.file(), position.line(), null))
                    .toException(invalid);
        }
    }

    @Override
    public List<MacroFile> builtInMacros(Profile profile) {
        return BuiltInMacros.of(profile.type());
    }

    @Override
    public NodeRenderer renderer(Project project, MacroIndex macros, TemplateHost templateHost) {
        return new ParseRenderer(
                new SharedContext(invocation, project, macros, provider(project.profile()), templateHost));
    }

    /** The folder of the artifacts, as it was given: absolute, or relative to the project. */
    String targetPath(ProjectSettings root) {
        return Objects.requireNonNullElse(
                invocation.flags().text(GlobalFlags.TARGET_PATH), root.paths().target());
    }

    @Override
    public Optional<CacheFile> parseCache(Project project) {
        if (!invocation.flags().isOn(GlobalFlags.PARTIAL_PARSE)) {
            return Optional.empty();
        }
        Path folder = project.root().root().resolve(targetPath(project.root())).normalize();
        return Optional.of(new CacheFile(folder.resolve(CacheFile.NAME), Version.build(), invocation.secrets()::mask));
    }

    @Override
    public void debug(String text) {
        invocation.events().debug(text);
    }

    @Override
    public void warn(String event, Diagnostic warning) {
        invocation.events().warn(event, warning);
    }
}
