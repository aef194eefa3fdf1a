package dev.varve.project.select;

import dev.varve.format.Plain;
import dev.varve.project.manifest.Macro;
import dev.varve.project.manifest.MacroIndex;
import dev.varve.project.manifest.Resource;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Which resources reach a macro that is new or was edited. Built-in macros never count as changed, since Varve's differ
 * from those in a manifest of dbt's; but calls are followed through them, as they may dispatch to a project's macro.
 */
final class MacroChanges {
    private final MacroIndex macros;
    private final Map<String, Macro> byId = new HashMap<>();
    private final Set<String> changed = new HashSet<>();
    private final Set<String> reachingNoChange = new HashSet<>();

    MacroChanges(MacroIndex macros, Map<String, Object> previous) {
        this.macros = macros;
        for (Macro macro : macros.all()) {
            byId.put(macro.uniqueId(), macro);
            Object before = Plain.map(previous.get(macro.uniqueId())).get("macro_sql");
            if (!macros.isBuiltIn(macro) && !macro.sql().equals(before)) {
                changed.add(macro.uniqueId());
            }
        }
    }

    boolean affect(Resource resource) {
        if (changed.isEmpty()) {
            return false;
        }
        Set<String> seen = new HashSet<>();
        Deque<String> pending = new ArrayDeque<>(resource.dependsOn().macros());
        while (!pending.isEmpty()) {
            String id = pending.remove();
            if (changed.contains(id)) {
                return true;
            }
            Macro macro = byId.get(id);
            if (macro != null && !reachingNoChange.contains(id) && seen.add(id)) {
                pending.addAll(macros.dependenciesOf(macro));
            }
        }
        reachingNoChange.addAll(seen);
        return false;
    }
}
