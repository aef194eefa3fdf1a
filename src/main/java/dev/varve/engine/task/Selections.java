package dev.varve.engine.task;

import dev.varve.engine.artifact.PreviousRun;
import dev.varve.engine.invocation.GlobalFlags;
import dev.varve.engine.run.Workspace;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.ResourceType;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The nodes that a task takes. */
final class Selections {
    private Selections() {}

    /** Those that the flags select or, in a retry, those left unfinished that the project still has. */
    static Set<String> of(Workspace workspace, Set<ResourceType> types, @Nullable PreviousRun previous) {
        if (previous == null) {
            return workspace.selection().select(types);
        }
        Set<String> ids = new TreeSet<>();
        for (String id : previous.unfinished(workspace.invocation().flags().isOn(GlobalFlags.WARN_ERROR))) {
            Resource resource = workspace.manifest().find(id);
            if (resource != null && resource.type() != ResourceType.OPERATION && types.contains(resource.type())) {
                ids.add(id);
            }
        }
        return ids;
    }
}
