package dev.varve.engine.context;

import dev.varve.engine.invocation.Flags;
import dev.varve.engine.invocation.GlobalFlags;
import dev.varve.format.Plain;
import dev.varve.jinja.Callable;
import dev.varve.jinja.Values;
import dev.varve.project.config.Profile;
import dev.varve.project.config.ProjectPaths;
import dev.varve.project.config.ProjectSettings;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** The project, profile and arguments as packages read them from {@code adapter.config}. It holds no secret. */
final class RuntimeSettings {
    private RuntimeSettings() {}

    static Map<String, Object> of(SharedContext shared) {
        Profile profile = shared.project().profile();
        Flags flags = shared.invocation().flags();
        Map<String, Object> dependencies = new LinkedHashMap<>();
        shared.project().packages().forEach((name, settings) -> dependencies.put(name, of(settings)));
        Map<String, Object> settings = of(shared.project().root());
        settings.put("dependencies", dependencies);
        settings.put("profile_name", profile.name());
        settings.put("target_name", profile.targetName());
        settings.put("threads", (long) profile.threads());
        settings.put("credentials", shared.lookup("target"));
        settings.put("quoting", shared.relations().quoting());
        settings.put("args", shared.lookup("invocation_args_dict"));
        settings.put("cli_vars", Values.mutableCopy(flags.mapping(GlobalFlags.VARS)));
        settings.compute(
                "target_path", (key, path) -> Objects.requireNonNullElse(flags.text(GlobalFlags.TARGET_PATH), path));
        return settings;
    }

    private static Map<String, Object> of(ProjectSettings project) {
        ProjectPaths paths = project.paths();
        Map<String, Object> settings = Plain.mapOf("project_name", project.name(), "version", project.version());
        settings.put("project_root", project.root().toString());
        settings.put("model_paths", paths.models());
        settings.put("seed_paths", paths.seeds());
        settings.put("snapshot_paths", paths.snapshots());
        settings.put("test_paths", paths.tests());
        settings.put("analysis_paths", paths.analyses());
        settings.put("macro_paths", paths.macros());
        settings.put("target_path", paths.target());
        settings.put("log_path", paths.log());
        settings.put("packages_install_path", paths.packagesInstall());
        settings.put("flags", project.flags());
        settings.put("vars", Plain.mapOf("vars", project.vars()));
        Map<String, Object> copy = Plain.map(Values.mutableCopy(settings));
        Plain.map(copy.get("vars")).put("to_dict", (Callable) arguments -> Values.mutableCopy(project.vars()));
        return copy;
    }
}
