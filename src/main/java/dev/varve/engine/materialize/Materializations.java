package dev.varve.engine.materialize;

import dev.varve.diagnostic.Suggestions;
import dev.varve.engine.context.LoadedProject;
import dev.varve.engine.contract.ForeignKeys;
import dev.varve.engine.identity.IdentityModels;
import dev.varve.engine.invocation.Events;
import dev.varve.project.manifest.Macro;
import dev.varve.project.manifest.MacroIndex;
import dev.varve.project.manifest.Node;
import dev.varve.warehouse.RelationKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Finds the materialization that a name means, by dbt's rules of precedence. */
final class Materializations {
    private static final String PREFIX = "materialization_";
    private static final String PACKAGES_NEED_CONSENT =
            "require_explicit_package_overrides_for_builtin_materializations";

    private final LoadedProject project;
    private final MacroIndex macros;
    private final String adapter;
    private final boolean packagesMayOverride;
    private final Events events;
    private final Map<String, Materialization> builtIns;
    private final Map<String, Materialization> found = new ConcurrentHashMap<>();

    /** @param others the built-in materializations that other parts of the engine provide, by name */
    Materializations(LoadedProject project, Events events, Map<String, Materialization> others, ForeignKeys keys) {
        this.project = project;
        this.macros = project.manifest().macros();
        this.adapter = project.provider().type();
        this.packagesMayOverride = !project.settings().flag(PACKAGES_NEED_CONSENT, true);
        this.events = events;
        Replacer replacer = new Replacer(keys);
        builtIns = new HashMap<>(others);
        builtIns.put("view", Rebuild.of(replacer, RelationKind.VIEW));
        builtIns.put("table", Rebuild.of(replacer, RelationKind.TABLE));
        builtIns.put("external", Rebuild.external(replacer));
        builtIns.put("incremental", new Incremental(replacer, keys));
        builtIns.put("materialized_view", new MaterializedView(replacer));
        builtIns.put("test", new TestQuery(replacer));
        builtIns.put("clone", new Clone(this));
    }

    Materialization of(Node node) {
        return IdentityModels.materialization(node, project, Objects.requireNonNull(builtIns.get("table")))
                .orElseGet(() -> find(node.config().materialized()));
    }

    Materialization find(String name) {
        return found.computeIfAbsent(name, this::resolve);
    }

    private Materialization resolve(String name) {
        Macro macro = definition(name);
        return macros.isBuiltIn(macro) && builtIns.containsKey(name)
                ? builtIns.get(name)
                : new JinjaMaterialization(name, macro, builtIns);
    }

    /** One written for this warehouse beats a default one. Among equals the root project wins, then a package. */
    private Macro definition(String name) {
        List<String> macroNames = List.of(PREFIX + name + "_" + adapter, PREFIX + name + "_default");
        boolean builtIn = macroNames.stream().anyMatch(each -> macros.find(MacroIndex.CORE_PACKAGE, each) != null);
        for (String macroName : macroNames) {
            Macro macro = macros.find(macros.rootPackage(), macroName);
            if (macro == null && (!builtIn || packagesMayOverride)) {
                macro = fromPackages(name, macroName);
                if (macro != null && builtIn) {
                    events.warn(
                            "PackageMaterializationOverrideDeprecation",
                            "The package " + macro.packageName() + " replaces the built-in materialization '" + name
                                    + "'. To keep that, call " + macro.packageName() + "." + macroName
                                    + "() from a materialization of the project's own.");
                }
            }
            if (macro == null) {
                macro = macros.find(MacroIndex.CORE_PACKAGE, macroName);
            }
            if (macro != null) {
                return macro;
            }
        }
        throw MaterializeErrorCode.UNKNOWN_MATERIALIZATION.error(
                "There is no materialization '" + name + "' for " + adapter + ".",
                Suggestions.hint(name, names(), "Define it in a {% materialization " + name + ", default %} block."));
    }

    private @Nullable Macro fromPackages(String name, String macroName) {
        Macro first = null;
        for (String packageName : macros.packages()) {
            Macro macro = macros.builtInPackages().contains(packageName) ? null : macros.find(packageName, macroName);
            if (macro != null && first != null) {
                throw MaterializeErrorCode.AMBIGUOUS_MATERIALIZATION.error(
                        "The packages " + first.packageName() + " and " + packageName
                                + " both define the materialization '" + name + "'.",
                        "Define it in the project too, and call the one that you mean from there.");
            }
            first = first == null ? macro : first;
        }
        return first;
    }

    private List<String> names() {
        List<String> names = new ArrayList<>(List.of("ephemeral"));
        for (Macro macro : macros.all()) {
            for (String suffix : List.of("_" + adapter, "_default")) {
                if (macro.name().startsWith(PREFIX) && macro.name().endsWith(suffix)) {
                    names.add(
                            macro.name().substring(PREFIX.length(), macro.name().length() - suffix.length()));
                }
            }
        }
        return names;
    }
}
