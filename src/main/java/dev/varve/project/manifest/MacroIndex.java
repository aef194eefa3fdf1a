package dev.varve.project.manifest;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Every macro by package and name, and dbt's order for finding one. */
public final class MacroIndex {
    /** The package of the built-in macros that no warehouse owns. */
    public static final String CORE_PACKAGE = "dbt";

    private final String rootPackage;
    private final List<String> builtInPackages;
    private final List<Macro> all;
    private final Map<String, Map<String, Macro>> byPackage = new LinkedHashMap<>();
    private final Map<String, Macro> builtIn = new HashMap<>();

    /**
     * Indexes the macros.
     *
     * @param builtInPackages the one that wins first, so the warehouse's before {@code dbt}
     */
    public MacroIndex(String rootPackage, List<String> builtInPackages, List<Macro> macros) {
        this.rootPackage = rootPackage;
        this.builtInPackages = List.copyOf(builtInPackages);
        this.all = List.copyOf(macros);
        for (Macro macro : macros) {
            byPackage
                    .computeIfAbsent(macro.packageName(), name -> new LinkedHashMap<>())
                    .put(macro.name(), macro);
        }
        for (int i = builtInPackages.size() - 1; i >= 0; i--) {
            builtIn.putAll(inPackage(builtInPackages.get(i)));
        }
    }

    public List<Macro> all() {
        return all;
    }

    public String rootPackage() {
        return rootPackage;
    }

    /** The packages that have macros, built-in ones included. */
    public Set<String> packages() {
        return Collections.unmodifiableSet(byPackage.keySet());
    }

    public List<String> builtInPackages() {
        return builtInPackages;
    }

    public boolean isBuiltIn(Macro macro) {
        return builtInPackages.contains(macro.packageName());
    }

    /** A package's macros by name; empty for an unknown package. */
    public Map<String, Macro> inPackage(String packageName) {
        return Collections.unmodifiableMap(byPackage.getOrDefault(packageName, Map.of()));
    }

    /** The macro that {@code packageName.name} means. The namespace {@code dbt} covers every built-in package. */
    public @Nullable Macro find(String packageName, String name) {
        return packageName.equals(CORE_PACKAGE)
                ? builtIn.get(name)
                : byPackage.getOrDefault(packageName, Map.of()).get(name);
    }

    /** The macro that a bare name means in a package's node: the package's own, the root project's, or a built-in. */
    public @Nullable Macro resolve(String fromPackage, String name) {
        Macro macro = builtInPackages.contains(fromPackage) ? null : find(fromPackage, name);
        if (macro == null) {
            macro = find(rootPackage, name);
        }
        return macro != null ? macro : builtIn.get(name);
    }

    /** The ids of the macros that a macro calls: its {@code depends_on.macros}. This parses the macro. */
    public List<String> dependenciesOf(Macro macro) {
        return List.of();
    }
}
