package dev.varve.project.config;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.format.YamlMap;
import dev.varve.jinja.Scope;
import dev.varve.jinja.Template;
import dev.varve.jinja.Values;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Renders the Jinja in the values of a YAML mapping, and turns its dates into ISO text, as dbt does. */
public final class YamlRenderer {
    /** The ways to write a hook's key. Hooks are rendered when they run. */
    public static final Set<String> HOOK_KEYS = Set.of("pre-hook", "post-hook", "pre_hook", "post_hook");

    /** Chooses the values that are rendered later, in another context. */
    @FunctionalInterface
    public interface Deferred {
        /**
         * Whether to leave a key's value as it is.
         *
         * @param parents the keys that lead to the key's mapping
         */
        boolean test(List<String> parents, String key);
    }

    private final Scope scope;
    private final Deferred deferred;

    public YamlRenderer(Scope scope, Deferred deferred) {
        this.scope = scope;
        this.deferred = deferred;
    }

    public YamlRenderer(Scope scope) {
        this(scope, (parents, key) -> false);
    }

    public YamlMap render(YamlMap mapping) {
        return mapping(mapping, new ArrayList<>());
    }

    /** The rendered value of one key. */
    public @Nullable Object render(YamlMap mapping, String key) {
        return value(mapping.get(key), mapping, key, new ArrayList<>());
    }

    /** Gives the mapping itself where nothing in it changes, which is the usual case. */
    private YamlMap mapping(YamlMap mapping, List<String> parents) {
        YamlMap rendered = null;
        for (Map.Entry<String, Object> entry : mapping.entrySet()) {
            if (deferred.test(parents, entry.getKey())) {
                continue;
            }
            parents.add(entry.getKey());
            Object value = value(entry.getValue(), mapping, entry.getKey(), parents);
            parents.remove(parents.size() - 1);
            if (value != entry.getValue()) {
                rendered = rendered == null ? mapping.copy() : rendered;
                rendered.put(entry.getKey(), value);
            }
        }
        return rendered == null ? mapping : rendered;
    }

    private @Nullable Object value(@Nullable Object value, YamlMap owner, String key, List<String> parents) {
        if (value instanceof String text && Template.hasSyntax(text)) {
            SourcePosition position = owner.position(key);
            return Values.plain(
                    Template.parse(position.file(), text, position.line()).renderNative(scope));
        }
        if (value instanceof YamlMap mapping) {
            return mapping(mapping, parents);
        }
        if (value instanceof List<?> list) {
            List<Object> rendered = new ArrayList<>(list.size());
            for (Object element : list) {
                rendered.add(value(element, owner, key, parents));
            }
            return rendered;
        }
        return value instanceof Temporal ? Values.str(value).replace(' ', 'T') : value;
    }
}
