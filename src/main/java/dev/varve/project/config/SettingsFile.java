package dev.varve.project.config;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.format.YamlMap;
import dev.varve.jinja.Scope;
import dev.varve.jinja.Values;
import dev.varve.project.manifest.MacroIndex;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One dbt_project.yml as it was written, and its rendering into {@link ProjectSettings}. */
public final class SettingsFile {
    public static final String NAME = "dbt_project.yml";

    private static final String VARS_FILE = "vars.yml";

    /** The blocks that configure resources by their place in the project. */
    private static final List<String> RESOURCE_KEYS = List.of(
            "models",
            "seeds",
            "snapshots",
            "analyses",
            "sources",
            "tests",
            "data_tests",
            "unit_tests",
            "metrics",
            "semantic-models",
            "saved-queries",
            "exposures",
            "functions");

    private static final List<String> TEMPLATE_KEYS = List.of("on-run-start", "on-run-end", "query-comment", "vars");
    private static final List<String> OTHER_KEYS = List.of(
            "name",
            "version",
            "config-version",
            "profile",
            "require-dbt-version",
            "model-paths",
            "seed-paths",
            "snapshot-paths",
            "test-paths",
            "analysis-paths",
            "macro-paths",
            "docs-paths",
            "asset-paths",
            "function-paths",
            "source-paths",
            "data-paths",
            "target-path",
            "log-path",
            "packages-install-path",
            "clean-targets",
            "quoting",
            "dispatch",
            "flags",
            "restrict-access",
            "packages",
            "dbt-cloud",
            "project-root");

    private final Path root;
    private final String prefix;
    private final boolean bundled;
    private final YamlMap written;
    private Map<String, Object> separateVars = Map.of();

    /**
     * Reads the file in a folder.
     *
     * @param prefix the folder as messages show it
     */
    public SettingsFile(Path root, String prefix, Warnings warnings) {
        this(root, prefix, false, TextFiles.readYaml(root.resolve(NAME), prefix + NAME, warnings));
    }

    SettingsFile(Path root, String prefix, boolean bundled, YamlMap written) {
        this.root = root;
        this.prefix = prefix;
        this.bundled = bundled;
        this.written = written;
    }

    /** Takes the vars of the vars.yml beside it, if there is one, for its own. Only the root project has such a file. */
    public SettingsFile withVarsFile(Warnings warnings) {
        Path path = root.resolve(VARS_FILE);
        if (!Files.isRegularFile(path)) {
            return this;
        }
        Fields file = new Fields(TextFiles.readYaml(path, VARS_FILE, warnings), VARS_FILE);
        separateVars = file.mapping("vars").values();
        if (!separateVars.isEmpty()) {
            if (!new Fields(written, NAME).mapping("vars").values().isEmpty()) {
                throw file.invalid("vars", "repeats that of " + NAME, "Keep all the vars in one of the two files.");
            }
            written.put("vars", separateVars);
        }
        return this;
    }

    /** The vars of vars.yml, which unlike those written here can be used in this file. */
    public Map<String, Object> separateVars() {
        return separateVars;
    }

    public SourcePosition position(String key) {
        return written.position(key);
    }

    /** The profile's name, which is needed before there is a {@code target} to render the rest with. */
    public String profileName(Scope scope) {
        YamlMap rendered = written.copy();
        rendered.put("profile", new YamlRenderer(scope).render(written, "profile"));
        return new Fields(rendered, NAME).requiredText("profile");
    }

    public ProjectSettings render(Scope scope) {
        return settings(new YamlRenderer(scope, SettingsFile::isTemplate).render(written));
    }

    /** Leaves the blocks that configure resources as written, since they may need a target or vars that are not given. */
    public ProjectSettings renderLayout(Scope scope) {
        return settings(new YamlRenderer(
                        scope,
                        (parents, key) ->
                                isTemplate(parents, key) || (parents.isEmpty() && RESOURCE_KEYS.contains(key)))
                .render(written));
    }

    private static boolean isTemplate(List<String> parents, String key) {
        return parents.isEmpty()
                ? TEMPLATE_KEYS.contains(key)
                : YamlRenderer.HOOK_KEYS.contains(
                        key.startsWith("+") ? key.substring(1).strip() : key);
    }

    private ProjectSettings settings(YamlMap rendered) {
        List<String> known = new ArrayList<>(OTHER_KEYS);
        known.addAll(TEMPLATE_KEYS);
        known.addAll(RESOURCE_KEYS);
        Fields fields = new Fields(rendered, NAME).only(known);
        if (fields.has("tests") && fields.has("data_tests")) {
            throw fields.invalid("tests", "repeats 'data_tests'", "Move its settings under 'data_tests'.");
        }
        return new ProjectSettings(
                name(fields),
                fields.has("version") ? Values.str(fields.get("version")) : null,
                root,
                prefix,
                bundled,
                ProjectPaths.of(fields),
                fields.quoting(),
                fields.mapping("vars").values(),
                dispatch(fields),
                fields.mapping("flags").values(),
                queryComment(fields),
                fields.flag("restrict-access", false),
                rendered,
                written);
    }

    private static String name(Fields fields) {
        String name = fields.name();
        boolean valid = !name.isEmpty() && !Character.isDigit(name.charAt(0));
        for (int i = 0; i < name.length(); i++) {
            valid &= Character.isLetterOrDigit(name.charAt(i)) || name.charAt(i) == '_';
        }
        if (!valid) {
            throw fields.invalid(
                    ProjectErrorCode.INVALID_NAME,
                    "name",
                    "cannot be '" + name + "'",
                    "Use letters, digits and underscores, and do not begin with a digit.");
        }
        if (name.equals(MacroIndex.CORE_PACKAGE)) {
            throw fields.invalid(
                    ProjectErrorCode.INVALID_NAME,
                    "name",
                    "cannot be '" + name + "'",
                    "The built-in macros have that name. Choose another.");
        }
        return name;
    }

    private static Map<String, List<String>> dispatch(Fields fields) {
        Map<String, List<String>> orders = new LinkedHashMap<>();
        for (Fields item : fields.mappings("dispatch")) {
            Fields entry =
                    new Fields(item.values(), "a dispatch entry").only(List.of("macro_namespace", "search_order"));
            entry.required("search_order");
            orders.putIfAbsent(entry.requiredText("macro_namespace"), entry.texts("search_order"));
        }
        return orders;
    }

    private static QueryComment queryComment(Fields fields) {
        String key = "query-comment";
        if (fields.get(key) instanceof Map) {
            Fields comment = fields.mapping(key);
            return new QueryComment(comment.isNull("comment") ? "" : comment.text("comment"), comment.flag("append"));
        }
        return new QueryComment(fields.isNull(key) ? "" : fields.text(key), null);
    }
}
