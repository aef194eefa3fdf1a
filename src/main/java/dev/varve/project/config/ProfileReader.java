package dev.varve.project.config;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.SourcePosition;
import dev.varve.diagnostic.Suggestions;
import dev.varve.diagnostic.VarveException;
import dev.varve.format.YamlErrorCode;
import dev.varve.format.YamlMap;
import dev.varve.jinja.Values;
import dev.varve.project.template.BaseContext;
import dev.varve.project.template.TemplateHost;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Renders the chosen target of profiles.yml. No message quotes the file, which holds passwords. */
public final class ProfileReader {
    private static final String FILE_NAME = "profiles.yml";

    private final ProjectRequest request;

    private final TemplateHost host;
    private final Warnings warnings;

    public ProfileReader(ProjectRequest request, TemplateHost host, Warnings warnings) {
        this.request = request;

        this.host = host;
        this.warnings = warnings;
    }

    /**
     * Reads the profile.
     *
     * @param namedAt where the name was given, for the message when there is no such profile
     */
    public Profile read(String name, SourcePosition namedAt) {
        Path file = request.profilesDirectory().resolve(FILE_NAME).normalize();
        if (!Files.isRegularFile(file)) {
            throw ProjectErrorCode.PROFILE_NOT_FOUND.error(
                    namedAt,
                    "Cannot find the profile '" + name + "': there is no " + FILE_NAME + " in "
                            + request.profilesDirectory(),
                    "Create the file there or beside dbt_project.yml, or give its folder with --profiles-dir.");
        }
        try {
            return read(file, name);
        } catch (VarveException e) {
            SourcePosition position = e.diagnostic().position();
            throw withoutValue(e.diagnostic())
                    .at(position == null ? null : new SourcePosition(position.file(), position.line(), ""))
                    .toException();
        }
    }

    /** A password that starts with * or ! is an alias or a tag to YAML, and the message about it would spell it out. */
    private static Diagnostic withoutValue(Diagnostic fault) {
        SourcePosition position = fault.position();
        boolean atSecret = position != null
                && String.valueOf(position.excerpt()).matches("(?is).*(pass|secret|token|key)\\w*\\W*:.*");
        return fault.code() == YamlErrorCode.YAML_SYNTAX
                        && atSecret
                        && !fault.message().endsWith("with a tab")
                ? fault.withMessage("Invalid YAML in a line that holds a secret")
                        .withHint("Put quotes around the value, and check the line's indentation.")
                : fault;
    }

    private Profile read(Path file, String name) {
        Path projectRoot = request.projectDirectory();
        String shownAs = (file.startsWith(projectRoot) ? projectRoot.relativize(file) : file).toString();
        Fields profiles = new Fields(TextFiles.readYaml(file, shownAs, warnings), FILE_NAME);
        if (!profiles.has(name)) {
            throw ProjectErrorCode.PROFILE_NOT_FOUND.error(
                    SourcePosition.of(shownAs),
                    "There is no profile called '" + name + "' in " + shownAs,
                    choices(name, profiles));
        }
        Fields profile = new Fields(profiles.mapping(name).values(), "profile '" + name + "'");
        profile.required("outputs");
        Fields outputs = profile.mapping("outputs");
        BaseContext context = new BaseContext(host, request.vars()).allowingSecrets();
        String targetName = request.target();
        if (targetName == null) {
            targetName = profile.has("target") ? Values.str(render(profile.values(), "target", context)) : "default";
        }
        if (!outputs.has(targetName)) {
            throw ProjectErrorCode.TARGET_NOT_FOUND.error(
                    profile.position("outputs"),
                    "The profile '" + name + "' has no target called '" + targetName + "'",
                    choices(targetName, outputs));
        }
        YamlMap written = outputs.mapping(targetName).values();
        YamlMap settings = written.emptyCopy();
        for (String key : written.keySet()) {
            settings.put(key, render(written, key, context));
        }
        Fields target = new Fields(settings, "target '" + targetName + "'");
        int threads = request.threads() != null ? request.threads() : threads(target);
        settings.put("threads", (long) threads);
        return new Profile(
                name, targetName, target.requiredText("type"), threads, settings, outputs.position(targetName));
    }

    private static @Nullable Object render(YamlMap mapping, String key, BaseContext context) {
        try {
            return context.revealSecrets(new YamlRenderer(context).render(mapping, key));
        } catch (VarveException e) {
            // A password may happen to contain what looks like the start of a Jinja tag.
            if (key.startsWith("pass") && !Values.str(mapping.get(key)).contains("env_var")) {
                return mapping.get(key);
            }
            throw e;
        }
    }

    private static int threads(Fields target) {
        try {
            int threads = target.has("threads") ? Integer.parseInt(Values.str(target.get("threads"))) : 1;
            return Math.max(1, threads);
        } catch (NumberFormatException e) {
            throw target.invalid("threads", "must be a whole number", "Use a number such as 4.");
        }
    }

    private static String choices(String given, Fields available) {
        Set<String> names = available.values().keySet();
        return Suggestions.hint(
                given,
                names,
                names.isEmpty() ? "Add it." : "Add it, or choose one of: " + String.join(", ", names) + ".");
    }
}
