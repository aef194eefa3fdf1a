package dev.varve.engine.context;

import dev.varve.diagnostic.Suggestions;
import dev.varve.project.manifest.Macro;
import dev.varve.project.manifest.MacroIndex;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Says which macro a name means, seen from one package. */
final class MacroFinder {
    private static final String DEFAULT_PREFIX = "default__";

    private final MacroIndex index;
    private final String ownPrefix;

    MacroFinder(MacroIndex index, String warehouseType) {
        this.index = index;
        this.ownPrefix = warehouseType + "__";
    }

    MacroIndex index() {
        return index;
    }

    /** Whether the name is one through which templates reach a package's macros. */
    boolean isNamespace(String name) {
        return index.packages().contains(name);
    }

    /** The macro that a bare name means: the package's own, else the root project's, else a built-in. */
    @Nullable
    Macro find(String fromPackage, String name) {
        Macro macro = visible(index.resolve(fromPackage, name));
        return macro != null ? macro : sharedImplementation(name);
    }

    /** The macro that {@code packageName.name} means. */
    @Nullable
    Macro findIn(String packageName, String name) {
        Macro macro = index.find(packageName, name);
        return macro == null && packageName.equals(MacroIndex.CORE_PACKAGE) ? sharedImplementation(name) : macro;
    }

    private @Nullable Macro visible(@Nullable Macro macro) {
        boolean namespaced =
                macro != null && index.isBuiltIn(macro) && macro.packageName().equals(BuiltInMacros.VARVE_PACKAGE);
        return namespaced ? null : macro;
    }

    /**
     * Packages call built-ins such as {@code postgres__create_schema} by their full names. Where one default serves
     * every warehouse, that is what such a name means.
     */
    private @Nullable Macro sharedImplementation(String name) {
        return name.startsWith(ownPrefix)
                ? index.find(MacroIndex.CORE_PACKAGE, DEFAULT_PREFIX + name.substring(ownPrefix.length()))
                : null;
    }

    /** The implementation that {@code adapter.dispatch(name, namespace)} picks. It is an error if there is none. */
    Macro dispatch(String fromPackage, String name, @Nullable String namespace) {
        if (name.contains(".")) {
            int dot = name.indexOf('.');
            throw ContextErrorCode.MACRO_NOT_FOUND.error(
                    "adapter.dispatch() takes a macro's name without its package, not '" + name + "'",
                    "Write adapter.dispatch('" + name.substring(dot + 1) + "', '" + name.substring(0, dot) + "').");
        }
        Macro macro = index.dispatch(name, namespace, fromPackage);
        if (macro == null) {
            throw ContextErrorCode.MACRO_NOT_FOUND.error(
                    "adapter.dispatch() found no " + ownPrefix + name + " and no " + DEFAULT_PREFIX + name
                            + (namespace == null ? "" : " for the namespace " + namespace),
                    Suggestions.hint(name, dispatchedNames(), "Define " + DEFAULT_PREFIX + name + "."));
        }
        return macro;
    }

    private Set<String> dispatchedNames() {
        Set<String> names = new TreeSet<>();
        for (Macro macro : index.all()) {
            if (macro.name().startsWith(DEFAULT_PREFIX)) {
                names.add(macro.name().substring(DEFAULT_PREFIX.length()));
            }
        }
        return names;
    }

    /** The user's macro that takes the place of a built-in one, under the same name or through dispatch. */
    @Nullable
    Macro overrideOf(String fromPackage, String name) {
        Macro macro = index.resolve(fromPackage, name);
        if (macro == null || index.isBuiltIn(macro)) {
            macro = index.dispatch(name, MacroIndex.CORE_PACKAGE, fromPackage);
        }
        return macro == null || index.isBuiltIn(macro) ? null : macro;
    }

    /** Every bare name and namespace that the package can use. */
    List<String> names(String fromPackage) {
        List<String> names = new ArrayList<>(index.packages());
        for (Macro macro : index.all()) {
            if (find(fromPackage, macro.name()) != null) {
                names.add(macro.name());
            }
        }
        return names;
    }
}
