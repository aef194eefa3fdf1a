package dev.varve.engine.context;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.SourcePosition;
import dev.varve.diagnostic.VarveException;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.Callable;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Scope;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import dev.varve.project.artifact.ResourceDictionaries;
import dev.varve.project.manifest.Macro;
import dev.varve.project.manifest.MacroIndex;
import java.util.AbstractMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The macros of one context, each bound to it when it is first named. As in dbt, every macro sees the context of the
 * node that is being rendered, whichever package the macro is from.
 */
final class BoundMacros {
    private final SharedContext shared;
    private final MacroFinder finder;
    private final String packageName;
    private final Scope context;
    private final Map<String, Callable> bound = new HashMap<>();
    private final Set<String> calledDirectly = new LinkedHashSet<>();
    private int depth;

    /** What the built-in macros and the engine see. A user's macro that shares a private name overrides nothing. */
    final Scope builtInScope = this::lookupFromBuiltIn;

    BoundMacros(SharedContext shared, String packageName, Scope context) {
        this.shared = shared;
        this.finder = shared.macros();
        this.packageName = packageName;
        this.context = context;
    }

    /** The macro or the package that a bare name means. A user's macro hides a package, and a package a built-in. */
    @Nullable
    Object lookup(String name) {
        Macro macro = finder.find(packageName, name);
        if ((macro == null || finder.index().isBuiltIn(macro)) && finder.isNamespace(name)) {
            return new Namespace(name);
        }
        return macro == null ? AbsentMacros.refusal(name) : bind(macro);
    }

    private @Nullable Object lookupFromBuiltIn(String name) {
        Macro helper = name.startsWith("_") ? finder.findIn(MacroIndex.CORE_PACKAGE, name) : null;
        return helper == null ? context.lookup(name) : bind(helper);
    }

    Callable bind(Macro macro) {
        Callable callable = bound.get(macro.uniqueId());
        if (callable == null) {
            callable = new BoundMacro(
                    macro, macro.definition().bind(finder.index().isBuiltIn(macro) ? builtInScope : context));
            bound.put(macro.uniqueId(), callable);
        }
        return callable;
    }

    Callable dispatch(String name, @Nullable String namespace) {
        return bind(finder.dispatch(packageName, name, namespace));
    }

    /** Makes the macro called {@code name} or {@code package.name} give a fixed value. False if there is none. */
    boolean fixResult(String name, @Nullable Object result) {
        int dot = name.indexOf('.');
        String bareName = name.substring(dot + 1);
        String namespace = dot < 0 ? MacroIndex.CORE_PACKAGE : name.substring(0, dot);
        boolean found = fixResult(finder.findIn(namespace, bareName), result);
        if (namespace.equals(MacroIndex.CORE_PACKAGE)) {
            found |= fixResult(finder.find(packageName, bareName), result);
        }
        return found;
    }

    private boolean fixResult(@Nullable Macro macro, @Nullable Object result) {
        if (macro != null) {
            bound.put(macro.uniqueId(), arguments -> Values.mutableCopy(result));
        }
        return macro != null;
    }

    /** The ids of the macros that were called from outside any other macro. */
    List<String> calledDirectly() {
        return List.copyOf(calledDirectly);
    }

    private final class BoundMacro implements Callable, HostObject {
        private final Macro macro;
        private final Callable body;

        BoundMacro(Macro macro, Callable body) {
            this.macro = macro;
            this.body = body;
        }

        @Override
        public @Nullable Object call(Arguments arguments) {
            if (depth == 0) {
                calledDirectly.add(macro.uniqueId());
            }
            depth++;
            try {
                return body.call(arguments);
            } catch (VarveException failure) {
                throw finder.index().isBuiltIn(macro) ? blamedOnCaller(failure) : failure;
            } finally {
                depth--;
            }
        }

        /** A line of a built-in macro means nothing to the user. Without it, the error gets the line of the call. */
        private VarveException blamedOnCaller(VarveException failure) {
            Diagnostic diagnostic = failure.diagnostic();
            SourcePosition position = diagnostic.position();
            String file = macro.definition().block().file();
            if (position != null
                    && diagnostic.stack().isEmpty()
                    && position.file().equals(file)) {
                return diagnostic.at(null).toException(failure);
            }
            return diagnostic.withoutCallsFrom(file).toException(failure);
        }

        @Override
        public String typeName() {
            return "macro";
        }

        @Override
        public @Nullable Object attribute(String name) {
            return switch (name) {
                case "get_macro" -> (Callable) arguments -> body;
                case "get_name" -> (Callable) arguments -> macro.name();
                case "macro" -> {
                    // It shows what properties files say of the macro.
                    shared.noteUnrepeatable();
                    yield Values.mutableCopy(ResourceDictionaries.of(macro));
                }
                case "context" -> context;
                default -> body instanceof HostObject host ? host.attribute(name) : Undefined.MISSING;
            };
        }

        @Override
        public String repr() {
            return "<macro " + macro.packageName() + "." + macro.name() + ">";
        }
    }

    /** A package's macros, as a dict that binds only those that are asked for. */
    private final class Namespace extends AbstractMap<String, Object> implements HostObject {
        private final String namespace;

        Namespace(String namespace) {
            this.namespace = namespace;
        }

        @Override
        public String typeName() {
            return "package " + namespace;
        }

        @Override
        public Object attribute(String name) {
            Object macro = get(name);
            return macro == null ? Undefined.MISSING : macro;
        }

        @Override
        public @Nullable Object get(@Nullable Object name) {
            String text = String.valueOf(name);
            Macro macro = finder.findIn(namespace, text);
            if (macro != null) {
                return bind(macro);
            }
            return namespace.equals(MacroIndex.CORE_PACKAGE) ? AbsentMacros.refusal(text) : null;
        }

        @Override
        public boolean containsKey(@Nullable Object name) {
            return get(name) != null;
        }

        @Override
        public boolean isTrue() {
            return true;
        }

        @Override
        public Set<Entry<String, Object>> entrySet() {
            Map<String, Object> macros = new LinkedHashMap<>();
            for (Macro macro : finder.index().all()) {
                Macro member = finder.findIn(namespace, macro.name());
                if (member != null) {
                    macros.put(macro.name(), bind(member));
                }
            }
            return macros.entrySet();
        }
    }
}
