package dev.varve.project.manifest;

import dev.varve.jinja.StaticCall;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Every macro by package and name, and dbt's order for finding one. */
public final class MacroIndex {
    /** The package of the built-in macros that no warehouse owns. */
    public static final String CORE_PACKAGE = "dbt";

    private static final String WAREHOUSE_PREFIX = "dbt_";

    private final String rootPackage;
    private final List<String> builtInPackages;
    private final List<Macro> all;
    private final Map<String, List<String>> searchOrders;
    private final Map<String, Map<String, Macro>> byPackage = new LinkedHashMap<>();
    private final Map<String, Macro> builtIn = new HashMap<>();

    /**
     * Indexes the macros.
     *
     * @param builtInPackages the one that wins first, so the warehouse's before {@code dbt}
     * @param searchOrders the root project's {@code dispatch}
     */
    public MacroIndex(
            String rootPackage,
            List<String> builtInPackages,
            List<Macro> macros,
            Map<String, List<String>> searchOrders) {
        this.searchOrders = searchOrders;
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

    /** As {@link #resolve}, but also in the other installed packages, which is how a generic test finds its macro. */
    public @Nullable Macro resolveAnywhere(String fromPackage, String name) {
        Macro macro = byPackage.getOrDefault(fromPackage, Map.of()).get(name);
        macro = macro != null && !isBuiltIn(macro) ? macro : resolve(fromPackage, name);
        for (Iterator<Map<String, Macro>> others = byPackage.values().iterator(); macro == null && others.hasNext(); ) {
            macro = others.next().get(name);
        }
        return macro;
    }

    /** The implementation that {@code adapter.dispatch(name, namespace)} picks: by package, then by warehouse. */
    public @Nullable Macro dispatch(String name, @Nullable String namespace, String fromPackage) {
        if (namespace == null || !(searchOrders.containsKey(namespace) || byPackage.containsKey(namespace))) {
            return implementation(name, candidate -> resolveAnywhere(fromPackage, candidate));
        }
        for (String packageName : searchOrders.getOrDefault(namespace, List.of(rootPackage, namespace))) {
            Macro macro = implementation(name, candidate -> find(packageName, candidate));
            if (macro != null) {
                return macro;
            }
        }
        return null;
    }

    private @Nullable Macro implementation(String name, Function<String, @Nullable Macro> lookup) {
        for (String builtInPackage : builtInPackages) {
            Macro macro = builtInPackage.startsWith(WAREHOUSE_PREFIX)
                    ? lookup.apply(builtInPackage.substring(WAREHOUSE_PREFIX.length()) + "__" + name)
                    : null;
            if (macro != null) {
                return macro;
            }
        }
        return lookup.apply("default__" + name);
    }

    /** The ids of the macros that a macro calls: its {@code depends_on.macros}. This parses the macro. */
    public List<String> dependenciesOf(Macro macro) {
        Set<String> ids = new LinkedHashSet<>();
        for (StaticCall call : macro.definition().calls()) {
            for (Macro called : calledBy(call, macro.packageName())) {
                if (called != null && !called.uniqueId().equals(macro.uniqueId())) {
                    ids.add(called.uniqueId());
                }
            }
        }
        return List.copyOf(ids);
    }

    private List<@Nullable Macro> calledBy(StaticCall call, String fromPackage) {
        if (call.receiver() == null) {
            // A project may wrap these three, but dbt never counts the wrapper as a dependency.
            return List.of("ref", "source", "config").contains(call.name())
                    ? List.of()
                    : Collections.singletonList(resolveAnywhere(fromPackage, call.name()));
        }
        if (!call.receiver().equals("adapter")) {
            return Collections.singletonList(find(call.receiver(), call.name()));
        }
        if (!call.name().equals("dispatch") || !(argument(call, 0, "macro_name") instanceof String name)) {
            return List.of();
        }
        String namespace = argument(call, 1, "macro_namespace") instanceof String given ? given : null;
        return Arrays.asList(resolveAnywhere(fromPackage, name), dispatch(name, namespace, fromPackage));
    }

    private static @Nullable Object argument(StaticCall call, int position, String keyword) {
        List<@Nullable Object> positional = call.arguments().positional();
        return position < positional.size()
                ? positional.get(position)
                : call.arguments().keywords().get(keyword);
    }
}
